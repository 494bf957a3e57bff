#include "editor/authoring/walkthrough/walkthrough.h"
#include "editor/playtest/recording.h"
#include "player/runtime/command_log.h"
#include "player/runtime/pilot.h"
#include "tests/editor/play/play_fixture.h"
#include "tests/support/test_case.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace ws::test {

/// A game with a real clock, steered as the player's window does it, and the commands that it tells.
struct LoggedGame {
    explicit LoggedGame(const Files& files) : world(worldOf(files))
    {
        QObject::connect(&log, &CommandLog::changed, &log, [this](const link::History& history) {
            commands = commands.first(history.kept) + history.added;
        });
        QObject::connect(&session, &Session::commandFinished, &log, [this] { session.game().takeEvents(); });
        session.startTest(usualTestSeed, [](State&) {}, {});
        session.game().takeEvents();
        pilot.setHeld(false);
    }

    std::shared_ptr<World> world;
    Session session{world, Timing::Real};
    CommandLog log{session};
    Pilot pilot{session};
    QList<link::Played> commands;
};

class WalkthroughsTest : public QObject {
    Q_OBJECT

private slots:
    void keysClicksAndTypingAreRecordedWithWhatTheyChanged()
    {
        LoggedGame game(yardFiles());
        game.pilot.perform({.verb = u"take"_s, .noun = u"key"_s});
        QTRY_COMPARE(game.commands.value(game.commands.size() - 1).line, u"take key"_s);
        for (const QString& line : {u"xyzzy plugh"_s, u"take apple"_s, u"undo"_s, u"talk to mabel"_s})
            game.session.submit(line);
        game.session.perform({.verb = u"choose"_s, .count = 1});
        game.session.game().move(u"player"_s, {u"yard"_s, {}, QPoint(8, 4)});
        game.pilot.press(u"east"_s);
        game.pilot.releaseAll();
        QTRY_COMPARE(game.session.state().get(u"block"_s, u"x"), u"10"_s);

        const Recording recording = writeWalkthrough(game.world, usualTestSeed, game.commands);
        QCOMPARE(recording.misses, 0);
        for (const QStringView piece :
             {u"> take key\nexpect has key\n",
              u"expect says Good day.\n> choose Tea & cake\nexpect game.score = 5\n",
              u"> step east\nexpect block.x = 10 and block.y = 4\n"})
            QVERIFY2(recording.text.contains(piece), qPrintable(recording.text));
        QVERIFY(!recording.text.contains(u"apple") && !recording.text.contains(u"xyzzy"));
        QVERIFY(!playWalkthrough(game.world, u"a.walk"_s, recording.text.toUtf8()).failure);

        Files broken = yardFiles();
        broken[u"world.oi"_s].replace("game.score 5", "game.score 4");
        QVERIFY(playWalkthrough(worldOf(broken), u"a.walk"_s, recording.text.toUtf8()).failure);
    }

    void whatDependsOnTheHourIsWaitedFor()
    {
        Files files = yardFiles();
        files[u"ripe.oi"_s] =
            "patch: apple\non.take:\n    if time 12:00-12:30\n        say Not ripe yet.\n        stop\n";
        LoggedGame game(files);
        game.session.game().pass(40);
        game.session.submit(u"take apple"_s);
        const Recording recording = writeWalkthrough(game.world, usualTestSeed, game.commands);
        QVERIFY2(recording.text.endsWith(u"> wait 40\n> take apple\nexpect has apple\n"),
                 qPrintable(recording.text));
    }

    void aPlayTestIsKeptAsAFileInOneStepOfUndo()
    {
        PlayFixture editor;
        editor.command(u"Record a Walkthrough"_s)->trigger();
        editor.play({u"take apple"_s, u"east"_s, u"pull bell"_s});
        const NextDialog naming(
            [](QWidget& dialog) { typeInto(dialog.findChild<QLineEdit*>(), u"Ring It"_s); });
        editor.press(Qt::SHIFT | Qt::Key_F5);
        const QString path = u"walkthroughs/ring-it.walk"_s;
        WS_SOON(editor.document().unsavedPaths().contains(path));
        QVERIFY(editor.document().text(path)->endsWith(u"> pull bell\nexpect game.ended = won\n"));

        editor.press(Qt::Key_F6);
        QCOMPARE(editor.row(u"walkthroughList"_s, path)->text(1), u"Passed, and wins"_s);
        editor.document().undoStack().undo();
        QVERIFY(!editor.document().isModified());
    }

    void thePanelRenamesAndDeletes()
    {
        Files files = yardFiles();
        files[u"tests/old.walk"_s] = "> take key\n";
        PlayFixture editor(files);
        editor.press(Qt::Key_F6);
        auto* list = editor.find<QTreeWidget>(u"walkthroughList"_s);
        clickCell(list->topLevelItem(0), 0);
        const NextDialog naming(
            [](QWidget& dialog) { typeInto(dialog.findChild<QLineEdit*>(), u"The Key"_s); });
        editor.command(u"Rename"_s)->trigger();
        QCOMPARE(editor.document().text(u"tests/the-key.walk"_s).valueOr({}), u"> take key\n"_s);

        editor.activate();
        list->setFocus();
        clickCell(list->topLevelItem(0), 0);
        editor.press(Qt::Key_Delete);
        QCOMPARE(walkthroughPaths(*editor.document().world()), QStringList());
    }

    void thePanelLeadsToTheFailingLineAndPlaysOnFromIt()
    {
        Files files = yardFiles();
        files[u"bad.walk"_s] = "> take apple\n\nexpect has key\n> east\n";
        files[u"good.walk"_s] = "> take key\nexpect has key\n";
        PlayFixture editor(files);
        SourceLocation opened;
        connect(&editor.navigator(), &Navigator::sourceRequested, this,
                [&](const SourceLocation& where) { opened = where; });
        editor.press(Qt::Key_F6);
        QCOMPARE(editor.find<QLabel>(u"walkthroughSummary"_s)->text(), u"1 passed, 1 failed"_s);
        QTest::keyClick(editor.find<QTreeWidget>(u"walkthroughList"_s), Qt::Key_Return);
        QCOMPARE(opened.path, u"bad.walk"_s);
        QCOMPARE(opened.line, 3);
        const auto* transcript = editor.find<QWidget>(u"walkthroughs"_s)->findChild<QPlainTextEdit*>();
        QVERIFY(transcript->toPlainText().contains(u"Failed here: expected has key"));

        clickButton(*editor.find<QWidget>(u"walkthroughs"_s), u"Play On from Its End"_s);
        WS_SOON_EQUAL(editor.inPlay(u"apple"_s, u"location"_s), u"player"_s);
        QCOMPARE(editor.test().playerSpot().place, u"yard"_s);

        clickButton(*editor.find<QWidget>(u"walkthroughs"_s), u"Delete"_s);
        QCOMPARE(editor.find<QTreeWidget>(u"walkthroughList"_s)->topLevelItem(0)->text(1), u"Passed");
    }
};

WS_TEST(WalkthroughsTest)

} // namespace ws::test

#include "walkthroughs_test.moc"
