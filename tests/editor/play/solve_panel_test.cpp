#include "editor/authoring/walkthrough/walkthrough.h"
#include "editor/views/solve/puzzle_diagram.h"
#include "tests/editor/play/play_fixture.h"
#include "tests/support/test_case.h"

#include <QGraphicsItem>
#include <QLabel>
#include <QProgressBar>
#include <QSignalSpy>

namespace ws::test {
namespace {

class SolveFixture : public PlayFixture {
public:
    explicit SolveFixture(const QByteArray& things)
        : PlayFixture({{u"world.oi"_s, QByteArray("id: hall\nbase: room\n" + things)}})
    {
        press(Qt::Key_F8);
    }

    QString summary() { return window().findChild<QLabel*>(u"solveSummary"_s)->text(); }
    void click(const QString& button) { clickButton(*find<QWidget>(u"solvePanel"_s), button); }
    QTreeWidgetItem* finding(const QString& text) { return row(u"solveFindings"_s, text); }
};

const QByteArray ferrySheets = "id: coin\nlocation: hall\n"
                               "id: beggar\nbase: npc\nlocation: hall\non.give.coin:\n  remove coin\n  stop\n"
                               "id: ferryman\nbase: npc\nlocation: hall\non.talk:\n  if has coin\n    win\n";

} // namespace

class SolvePanelTest : public QObject {
    Q_OBJECT

private slots:
    void aDeadEndOpensInAPlayTest()
    {
        SolveFixture editor(ferrySheets);
        WS_SOON_EQUAL(editor.summary(), "The game can be won, but has a dead end.");
        clickItem(*editor.find<QTreeWidget>(u"solveFindings"_s),
                  editor.find<QTreeWidget>(u"solveFindings"_s)->model()->index(1, 0));
        QVERIFY(editor.finding(u"Dead end: give coin to beggar"_s)->isSelected());
        editor.click(u"Play-test"_s);
        WS_SOON(editor.test().state() && editor.test().commands().size() == 1);
        WS_SOON_EQUAL(editor.inPlay(u"coin"_s, u"location"_s), "");
    }

    void theSolutionIsSavedAsAWalkthrough()
    {
        SolveFixture editor(ferrySheets);
        WS_SOON(editor.finding(u"Solution"_s));
        editor.click(u"Save as Walkthrough"_s);
        editor.press(QKeySequence::Save);
        const QString path = u"walkthroughs/solution.walk"_s;
        WS_SOON(editor.folder().contents().contains(path));
        QVERIFY(playWalkthrough(editor.document().snapshot(), path, editor.folder().read(path)).won);
        QVERIFY(!editor.summary().contains(u"changed"));
    }

    void theDiagramLeadsToTheThings()
    {
        SolveFixture editor(ferrySheets);
        WS_SOON(editor.finding(u"Solution"_s));
        editor.click(u"Puzzle Diagram"_s);
        auto* diagram = editor.find<PuzzleDiagram>();
        QVERIFY(diagram);
        QMap<Id, QPointF> boxes;
        for (const QGraphicsItem* item : diagram->items()) {
            if (item->data(0).isValid())
                boxes.insert(item->data(0).toString(), item->sceneBoundingRect().center());
        }
        QCOMPARE(boxes.keys(), (QStringList{u"coin"_s, u"ferryman"_s}));
        QVERIFY(boxes[u"coin"_s].y() < boxes[u"ferryman"_s].y());
        QTest::mouseClick(diagram->viewport(), Qt::LeftButton, {}, diagram->mapFromScene(boxes[u"coin"_s]));
        QCOMPARE(editor.navigator().selection(), QStringList{u"coin"_s});
    }

    void anEndlessSearchShowsProgressAndIsCancelled()
    {
        SolveFixture editor("id: crank\nbase: scenery\nlocation: hall\non.pull: add self.turns 2\n"
                            "on.push: add self.turns -2\non.use:\n  if self.turns = 1\n    win\n");
        WS_SOON(editor.summary().startsWith(u"Searched") && !editor.summary().startsWith(u"Searched 0"));
        QVERIFY(editor.find<QWidget>(u"solvePanel"_s)->findChild<QProgressBar*>()->isVisible());
        editor.click(u"Cancel"_s);
        WS_SOON(editor.finding(u"The search was cancelled."_s));
        // Closing the window must end a search too.
        editor.click(u"Solve"_s);
    }

    void whatIsInTheWayIsInTheRuleEditorsWordsAndLeadsThere()
    {
        SolveFixture editor("id: red-book\nname: red book\nid: gran\nname: Gran\nbase: npc\nlocation: hall\n"
                            "on.talk:\n  if has red-book\n    win\non.give.red-book: win\n");
        WS_SOON_EQUAL(editor.summary(), "The game cannot be won.");
        QVERIFY(editor.finding(u"Gran › When the player gives them red book could win the game"_s));
        QTreeWidgetItem* row = editor.finding(
            u"Gran › When the player talks to them: “If the player has red book” is never true."_s);
        QVERIFY(row);
        const QSignalSpy requests(&editor.navigator(), &Navigator::ruleRequested);
        row->treeWidget()->setCurrentItem(row);
        QTest::keyClick(row->treeWidget(), Qt::Key_Return);
        QCOMPARE(requests.value(0), (QVariantList{u"gran"_s, u"on.talk"_s}));
    }

    void solvesWhatIsNotYetSaved()
    {
        SolveFixture editor({});
        WS_SOON_EQUAL(editor.summary(), "The game cannot be won.");
        QVERIFY(editor.finding(u"No rule says"_s));
        editor.write(u"end.oi"_s, "patch: hall\non.go.up: win\n");
        QVERIFY(editor.summary().endsWith(u"The world has changed since."));
        editor.click(u"Solve"_s);
        WS_SOON_EQUAL(editor.summary(), "The game can be won, and has no dead ends.");
    }
};

WS_TEST(SolvePanelTest)

} // namespace ws::test

#include "solve_panel_test.moc"
