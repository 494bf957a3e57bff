#include "core/sim/clock.h"
#include "tests/editor/play/play_fixture.h"
#include "tests/support/test_case.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTabWidget>

namespace ws::test {

class DebuggingTest : public QObject {
    Q_OBJECT

    static void showValuesOf(PlayFixture& editor, const Id& id)
    {
        editor.press(Qt::Key_F9);
        typeInto(editor.find<QWidget>(u"findInPlay"_s), id);
    }

    /// Once the player has told of this, it has taken every order before it.
    static void catchUp(PlayFixture& editor)
    {
        const QString mark = editor.inPlay(gameId, u"mark"_s) + u'x';
        editor.test().send(link::SetValue{gameId, u"mark"_s, mark});
        WS_SOON_EQUAL(editor.inPlay(gameId, u"mark"_s), mark);
    }

private slots:
    void changedValuesAreMarkedAndCanBeEdited()
    {
        PlayFixture editor;
        editor.play({u"take apple"_s});
        editor.navigator().select({u"key"_s});
        showValuesOf(editor, u"apple"_s);
        QCOMPARE(editor.row(u"liveObjects"_s, u"apple"_s)->parent()->text(0), u"player"_s);
        QVERIFY(editor.row(u"liveObjects"_s, u"apple"_s)->font(0).bold());
        QVERIFY(!editor.row(u"liveObjects"_s, u"key"_s)->font(0).bold());
        QVERIFY(editor.row(u"liveValues"_s, u"location"_s)->font(1).bold());
        QVERIFY(!editor.row(u"liveValues"_s, u"description"_s)->font(1).bold());

        const auto enter = [&](const QString& value) {
            auto* values = editor.find<QTreeWidget>(u"liveValues"_s);
            clickCell(editor.row(u"liveValues"_s, u"location"_s), 1);
            QTest::keyClick(values, Qt::Key_F2);
            QVERIFY(qobject_cast<QLineEdit*>(values->focusWidget()));
            typeInto(values->focusWidget(), value);
        };
        enter(u"bag"_s);
        WS_SOON_EQUAL(editor.inPlay(u"apple"_s, u"location"_s), u"bag"_s);
        enter(u"apple"_s);
        WS_SOON(editor.row(u"trace"_s, u"apple.location cannot be"_s));
        QCOMPARE(editor.inPlay(u"apple"_s, u"location"_s), u"bag"_s);
        QVERIFY(!editor.document().isModified());
    }

    void theClockPausesStepsAndRunsFast()
    {
        PlayFixture editor;
        editor.play();
        editor.press(Qt::Key_F9);
        editor.press(Qt::Key_F7);
        catchUp(editor);
        const auto minute = [&] { return absoluteMinute(*editor.test().state()); };
        const auto ticks = [&] { return minute() * 15 + editor.inPlay(gameId, u"ws.tick"_s).toInt() % 15; };
        const qint64 pausedAt = ticks();
        editor.press(Qt::Key_F10);
        catchUp(editor);
        QCOMPARE(ticks(), pausedAt + 1);
        const qint64 before = minute();
        editor.press(Qt::SHIFT | Qt::Key_F10);
        catchUp(editor);
        QCOMPARE(minute(), before + 1);

        QTest::keyClick(editor.find<QComboBox>(u"clockSpeed"_s), Qt::Key_End);
        editor.press(Qt::Key_F7);
        // At its usual speed, this would take longer than the wait allows.
        WS_SOON(minute() > before + 65);
    }

    void teleportingMovesThePlayerAndTheMarkOnTheMap()
    {
        PlayFixture editor;
        Spot marked;
        connect(&editor.navigator(), &Navigator::testPlayerMoved, this,
                [&](const Spot& spot) { marked = spot; });
        editor.play();
        editor.press(Qt::Key_F9);
        typeInto(editor.find<QWidget>(u"teleportTo"_s), u"attic"_s);
        WS_SOON_EQUAL(writeSpot(marked), u"attic"_s);
        emit editor.navigator().teleportRequested({u"cellar"_s, QPoint(3, 2)});
        WS_SOON_EQUAL(writeSpot(marked), u"cellar 3 2"_s);
        editor.test().stop();
        QVERIFY(marked.place.isEmpty());
    }

    void theTraceLeadsToRulesAndReasons()
    {
        Files files = yardFiles();
        files[u"wasp.oi"_s] = "patch: apple\n\non.take:\n    say A wasp is on it.\n    stop\n";
        PlayFixture editor(files);
        SourceLocation opened;
        connect(&editor.navigator(), &Navigator::sourceRequested, this,
                [&](const SourceLocation& where) { opened = where; });
        editor.play({u"take apple"_s, u"open chest"_s});
        editor.press(Qt::Key_F9);
        QVERIFY(editor.row(u"trace"_s, u"> take apple"_s));
        clickCell(editor.row(u"trace"_s, u"apple.on.take"_s), 1);
        QCOMPARE(opened.path, u"wasp.oi"_s);
        QCOMPARE(opened.line, 4);

        QTreeWidgetItem* refusal =
            editor.find<QTreeWidget>(u"trace"_s)->itemBelow(editor.row(u"trace"_s, u"> open chest"_s));
        QVERIFY2(refusal->text(0).contains(u"locked"), qPrintable(refusal->text(0)));
        clickCell(refusal, 1);
        QCOMPARE(opened.path, u"world.oi"_s);
        QCOMPARE(files[opened.path].split('\n').value(opened.line - 1), "id: chest");
    }

    void aWatchPausesTheClock_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("reason");
        QTest::addRow("a property") << u"score"_s << u"game.score changed from"_s;
        QTest::addRow("a rule") << u"when.minute"_s << u"game.when.minute ran"_s;
    }

    void aWatchPausesTheClock()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, reason);
        Files files = yardFiles();
        files[u"tally.oi"_s] = "patch: game\nminute: 2\nwhen.minute: add game.score 1\n";
        PlayFixture editor(files);
        editor.play();
        showValuesOf(editor, gameId);
        clickCell(editor.row(u"liveValues"_s, name), 2);
        WS_SOON(editor.row(u"trace"_s, reason));
        QVERIFY(editor.command(u"Pause the Clock"_s)->isChecked());

        catchUp(editor);
        const int score = editor.inPlay(gameId, u"score"_s).toInt();
        editor.press(Qt::Key_F7);
        WS_SOON(editor.test().clock().paused);
        catchUp(editor);
        QCOMPARE(editor.inPlay(gameId, u"score"_s).toInt(), score + 1);
    }

    void rewindingGoesBackToBeforeAnyCommand()
    {
        PlayFixture editor;
        editor.play({u"take apple"_s, u"take key"_s, u"east"_s});
        editor.press(Qt::Key_F9);
        auto* debugger = editor.find<QWidget>(u"debugger"_s);
        debugger->findChild<QTabWidget*>()->setCurrentIndex(1);
        QCOMPARE(editor.row(u"commands"_s, u"take key"_s, 1)->text(2), u"has key"_s);
        clickCell(editor.row(u"commands"_s, u"take key"_s, 1), 1);
        clickButton(*debugger, u"Rewind to Before It"_s);
        WS_SOON_EQUAL(editor.inPlay(u"key"_s, u"location"_s), u"yard"_s);
        QCOMPARE(editor.inPlay(u"apple"_s, u"location"_s), u"player"_s);
        QCOMPARE(editor.test().playerSpot().place, u"yard"_s);
        QCOMPARE(editor.test().commands().size(), 1);
    }
};

WS_TEST(DebuggingTest)

} // namespace ws::test

#include "debugging_test.moc"
