#include "player/runtime/test_edits.h"
#include "tests/player/player_fixture.h"
#include "tests/support/test_case.h"

#include <QLabel>

namespace ws::test {

class DialogueTest : public QObject {
    Q_OBJECT

private slots:
    void whatARuleGivesAndTakesIsTold()
    {
        Files files = yardFiles();
        files.insert(u"swap.oi"_s, "patch: mabel\non.talk:\n    speak self Swap?\n    speak self There.\n"
                                   "    move key to player\n    remove apple\n    add game.score 1\n");
        PlayerFixture player(files);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_E}) {
            player.press(key);
            QCOMPARE(player.textOf(u"belongings"_s), QString());
            QCOMPARE(player.textOf(u"status"_s), u"Score 0"_s);
        }
        player.press(Qt::Key_Space);
        QCOMPARE(player.textOf(u"belongings"_s).simplified(), u"+ a key − an apple"_s);
        QCOMPARE(player.textOf(u"status"_s), u"Score 1"_s);
    }

    void aDialogueWaitsForItsReader()
    {
        PlayerFixture player;
        player.press(Qt::Key_Down);
        player.press(Qt::Key_E);
        QCOMPARE(player.textOf(u"dialogue"_s), u"Mabel\nGood day."_s);
        QVERIFY(!player.window().findChild<DialogueBox*>()->findChild<QLabel*>()->pixmap().isNull());
        QVERIFY(!player.window().play().ticker().isRunning());
        player.press(Qt::Key_Space);
        QCOMPARE(player.textOf(u"dialogue"_s), u"Mabel\nWhat will it be?\nTea & cake\nA dance"_s);
        player.press(Qt::Key_Return);
        QCOMPARE(player.textOf(u"dialogue"_s), u"You are served."_s);
        QCOMPARE(player.textOf(u"status"_s), u"Score 5"_s);
        QVERIFY(player.things().isEmpty());
        QVERIFY(player.window().play().ticker().isRunning());
    }

    void aChoiceThatTellsNothingEndsTheDialogue()
    {
        Files files = yardFiles();
        files.insert(u"terse.oi"_s, "patch: mabel\non.talk:\n    speak mabel Well?\n    choice Goodbye\n");
        PlayerFixture player(files);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_E})
            player.press(key);
        QCOMPARE(player.textOf(u"dialogue"_s), u"Mabel\nWell?\nGoodbye"_s);
        player.press(Qt::Key_Return);
        QCOMPARE(player.textOf(u"dialogue"_s), QString());
        const QString before = player.where();
        player.press(Qt::Key_Up);
        QTRY_VERIFY(player.where() != before);
    }

    void aSceneIsShownInOrderThoughItHasAlreadyHappened()
    {
        PlayerFixture player;
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_E, Qt::Key_Space, Qt::Key_2})
            player.press(key);
        const auto shownAt = [&](QPoint tile) {
            return player.map().grab().toImage().pixelColor(player.map().areaOf(tile).center());
        };
        QCOMPARE(player.value(u"mabel"_s, u"x"_s), u"4"_s);
        QCOMPARE(player.textOf(u"dialogue"_s), u"Mabel\nWatch this."_s);
        QTRY_COMPARE(shownAt({2, 4}), QColor(Qt::red));
        QCOMPARE(shownAt({4, 4}), yardGrass);

        player.press(Qt::Key_Space);
        QTRY_COMPARE(player.textOf(u"dialogue"_s), u"She bows."_s);
        QTRY_COMPARE(shownAt({2, 4}), yardGrass);
    }

    void aTeleportDoesNotWaitForASpeechToBeRead()
    {
        PlayerFixture player;
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_E, Qt::Key_Space, Qt::Key_2})
            player.press(key);
        QVERIFY(teleport(player.session().game(), {u"cellar"_s, QPoint(3, 2)}));
        player.window().play().skipScene();
        QCOMPARE(player.window().play().place(), u"cellar"_s);
        QVERIFY(!player.textOf(u"dialogue"_s).contains(u"Watch this."));
    }

    void aTeleportClosesAnOpenMenu()
    {
        PlayerFixture player;
        player.session().submit(u"talk to mabel"_s);
        Game& game = player.session().game();
        QVERIFY(!teleport(game, {u"nowhere"_s, {}}));
        QVERIFY(!game.menu().isEmpty());
        QVERIFY(teleport(game, {u"attic"_s, {}}));
        QVERIFY(game.menu().isEmpty());
    }

    void aFinalSceneInARoomIsReadBeforeTheEndingCoversIt()
    {
        PlayerFixture player(Files{{u"end.oi"_s, "id: hall\nbase: room\n"
                                                 "on.wait:\n    speak ann At last.\n    say Dawn.\n    win\n"
                                                 "id: ann\nname: Ann\nbase: npc\nlocation: hall\n"}});
        player.type(u"wait"_s);
        QCoreApplication::processEvents();
        QCOMPARE(player.textOf(u"dialogue"_s), u"Ann\nAt last."_s);
        QCOMPARE(player.textOf(u"menu"_s), QString());
        player.press(Qt::Key_Space);
        QTRY_VERIFY(player.textOf(u"menu"_s).contains(u"Dawn."));
        const QString ending = player.textOf(u"menu"_s);
        QVERIFY(ending.indexOf(u"Title screen") < ending.indexOf(u"Go back"));
    }

    void anyLetterBeginsACommandWhileChoicesShow()
    {
        PlayerFixture player;
        player.press(Qt::Key_T);
        for (const QString& line : {u"examine apple"_s, u"score"_s, u"wait"_s}) {
            player.type(u"talk to mabel"_s);
            QTRY_VERIFY(player.textOf(u"dialogue"_s).contains(u"Good day."));
            player.press(Qt::Key_Space);
            QVERIFY(player.textOf(u"dialogue"_s).contains(u"A dance"));
            player.type(line);
            QVERIFY2(player.transcript().contains(u"› "_s + line), qPrintable(line));
            player.session().submit(u"look"_s);
        }
        QCOMPARE(player.value(gameId, u"score"_s), u"0"_s);
    }

    void aMenuThatWasOpenAtTheSaveIsOpenAgain()
    {
        Files files;
        {
            PlayerFixture before;
            before.session().submit(u"talk to mabel"_s);
            QVERIFY(before.window().close());
            files = before.folder().contents();
        }
        PlayerFixture player(files);
        QVERIFY(player.click(u"Tea & cake"_s));
        QCOMPARE(player.value(gameId, u"score"_s), u"5"_s);
    }

    void aFaultIsNoLongerShownOnceItIsMended()
    {
        Files files = yardFiles();
        files[u"loop.oi"_s] = "patch: apple\non.take: run again\nrule.again: run again\n";
        PlayerFixture player(files);
        player.press(Qt::Key_Space);
        QVERIFY(player.textOf(u"dialogue"_s).contains(u"loop.oi"));
        player.folder().write(u"loop.oi"_s, "patch: apple\n");
        QVERIFY(player.session().reload([](World& world) { world.refresh({u"loop.oi"_s}); }));
        QCOMPARE(player.textOf(u"dialogue"_s), QString());
    }

    void anOpenMenuFollowsItsEditedRule_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("menu");
        QTest::newRow("a body") << "Poured."_ba << "Spilt."_ba << "Tea|Bye";
        QTest::newRow("reworded") << "Tea"_ba << "Green tea"_ba << "Green tea|Bye";
        QTest::newRow("added") << " choice Tea"_ba << " choice Ale\n choice Tea"_ba << "Ale|Tea|Bye";
        QTest::newRow("removed") << " choice Bye\n if"_ba << " if"_ba << "Tea";
        QTest::newRow("not offered") << "Secret"_ba << "Riddle"_ba << "Tea|Bye";
        QTest::newRow("a later menu") << "  choice Bye"_ba << "  choice Sugar\n  choice Ta"_ba << "Tea|Bye";
        QTest::newRow("none left") << "choice"_ba << "# choice"_ba << "";
    }

    void anOpenMenuFollowsItsEditedRule()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, menu);
        QByteArray sheet =
            "patch: mabel\non.talk:\n add game.score 1\n choice Tea\n  say Poured.\n  choice Bye\n"
            " choice Bye\n if game.score > 9\n  choice Secret\n";
        Files files = yardFiles();
        files[u"talk.oi"_s] = sheet;
        PlayerFixture player(files);
        player.session().submit(u"talk to mabel"_s);
        player.folder().write(u"talk.oi"_s, sheet.replace(from, to));
        QVERIFY(player.session().reload([](World& world) { world.refresh({u"talk.oi"_s}); }));
        QCOMPARE(player.session().game().menu().join(u'|'), menu);
        QCOMPARE(player.value(gameId, u"score"_s), u"1");
        QVERIFY(player.keyTarget()->isVisible());
    }
};

WS_TEST(DialogueTest)

} // namespace ws::test

#include "dialogue_test.moc"
