#include "core/rules/parse.h"
#include "core/sim/evaluator.h"
#include "tests/support/playing.h"
#include "tests/support/test_case.h"

namespace ws::test {

class RuleRunningTest : public QObject {
    Q_OBJECT

private slots:
    void judgesConditions_data()
    {
        QTest::addColumn<bool>("expected");
        for (const char* condition : {"coin.worth = 10",
                                      "coin.worth > 9",
                                      "coin.missing = 0",
                                      "coin.missing < 1",
                                      "bag.open = yes",
                                      "coin is item",
                                      "coin in bag",
                                      "coin within hall",
                                      "has coin",
                                      "sees coin",
                                      "count thing within player = 2",
                                      "count item in bag = 1",
                                      "one item within bag = coin",
                                      "time 22:00-08:01",
                                      "chance 100",
                                      "here = hall",
                                      "game.best.worth = 10",
                                      "-coin.worth = -10",
                                      "hall.lit",
                                      "coin.name = \"Gold Coin\"",
                                      "not (has ghost or bag.locked)"})
            QTest::newRow(condition) << true;
        for (const char* condition :
             {"coin in hall", "coin on bag", "has ghost", "sees ghost", "time 22:00-08:00", "chance 0",
              "coin.missing", "coin is npc", "coin.worth != 10"})
            QTest::newRow(condition) << false;
    }

    void judgesConditions()
    {
        QFETCH(bool, expected);
        const Playing play("id: game\nbest: coin\n"
                           "id: hall\nbase: room\n"
                           "id: ghost\n"
                           "id: bag\nbase: container\nlocation: player\nopen: true\n"
                           "id: coin\nname: Gold Coin\nlocation: bag\nworth: 10\n");
        const auto condition = rules::parseCondition(QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY2(condition, qPrintable(condition.error()));
        QCOMPARE(Evaluator(play.game.state(), {}).holds(*condition), expected);
    }

    void triesRulesInOrderMostSpecificFirst()
    {
        Playing play("id: game\non.put: say game\n"
                     "id: hall\nbase: room\non.any: say any\non.put: say hall\n"
                     "id: box\nbase: container\nlocation: hall\non.put: say box\non.put.item: say item\n"
                     "on.put.money: say money\non.put.coin: say coin\nafter.put: say after\n"
                     "id: money\n"
                     "id: coin\nbase: money\nlocation: player\non.put: say noun\n");
        QCOMPARE(play.type("put coin in box").simplified(),
                 "game hall any coin money item box noun You put the coin in the box. after");
    }

    void givesAStockReplyOnlyIfNoRuleActed()
    {
        Playing play("id: game\non.any: add game.turns 1\nreply.no-answer: Silence.\n"
                     "id: hall\nbase: room\n"
                     "id: cat\nbase: npc\nlocation: hall\non.talk:\n  if game.turns > 1\n    say Miaow.\n");
        QCOMPARE(play.type("talk to cat"), "Silence.");
        QCOMPARE(play.type("talk to cat"), "Miaow.");
    }

    void fillsInTexts()
    {
        const Playing play("id: hall\nbase: room\ndescription: {self.description}\n"
                           "id: owl\nname: {if self.awake}wakeful{else}idle{end} owl\n");
        QCOMPARE(play.game.expand(u"{owl.a-name} eyes {owl.the-name}. {{x}}"_s, {}),
                 "An idle owl eyes the idle owl. {x}");
        QVERIFY(play.opening.size() < 100);
    }

    void runsMenusAndStopsTheClockForThem()
    {
        Playing play("id: hall\nbase: room\n"
                     "id: cat\nbase: npc\nlocation: hall\non.talk:\n  choice Pat {self.name}\n    add "
                     "self.pats 1\n    choice Again\n"
                     "      add self.pats 10\n  choice Leave\n");
        play.type("talk to cat");
        QCOMPARE(play.game.menu(), (QStringList{"Pat cat", "Leave"}));
        QCOMPARE(play["game.time"], "08:00");
        play.type("1; 1");
        QCOMPARE(play["cat.pats"], "11");
        QCOMPARE(play["game.time"], "08:01");
        play.type("talk to cat; look");
        QVERIFY(play.game.menu().isEmpty());
    }

    void keepsTimers()
    {
        Playing play("id: game\ntime: 23:50\nwhen.start:\n  run a in 5\n  run a in 3\n  run b at 00:05\n  "
                     "run c in 1\n  cancel c\n"
                     "rule.a: set game.a game.time\nrule.b: set game.b game.day\nrule.c: lose\n"
                     "id: hall\nbase: room\nwhen.minute: add game.minutes 1\n");
        play.type("wait 20");
        QCOMPARE(play["game.a"], "23:53");
        QCOMPARE(play["game.b"], "2");
        QCOMPARE(play["game.minutes"], "20");
        QVERIFY(!play.game.hasEnded());
    }

    void spawnsWithIdsThatAreNeverReused()
    {
        Playing play("id: hall\nbase: room\non.wait:\n  remove one coin within here\n  spawn coin to here\n"
                     "id: coin\nwhen.start: add game.minted 1\n");
        play.type("wait; wait");
        QCOMPARE(play.game.state().children(u"hall"_s), (QStringList{"coin~2", "player"}));
        QCOMPARE(play["game.minted"], "3");
    }

    void tellsAFirstVisit()
    {
        Playing play(
            "id: hall\nbase: room\nexit.n: yard\nwhen.leave: say Bye.\n"
            "id: yard\nbase: room\nexit.s: hall\nwhen.arrive:\n  if not self.visited\n    say New!\n");
        const QString first = play.type("n");
        QVERIFY2(first.startsWith("Bye.") && first.endsWith("New!"), qPrintable(first));
        QVERIFY(!play.type("s; n").contains("New!"));
    }

    void takesBackRunaways_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::newRow("recursion") << "rule.a: run a";
        QTest::newRow("arrivals") << "rule.a: move player to yard\nwhen.arrive: move player to yard";
        QTest::newRow("time") << "rule.a: pass 99999999";
    }

    void takesBackRunaways()
    {
        QFETCH(QString, rules);
        const QString sheets =
            u"id: hall\nbase: room\non.wait:\n  set game.v 1\n  run a\n%1\nid: yard\nbase: room\nwhen.arrive: move player to hall"_s;
        Playing play(sheets.arg(rules).toUtf8().constData());
        const Overlay before = play.game.state().overlay();
        QVERIFY(play.type("wait").contains("world.oi:"));
        QVERIFY(play.game.state().overlay() == before);
        QVERIFY(play.type("look").contains("Hall"));
    }

    void playsOnAfterATimerRunsAway()
    {
        Playing play("id: hall\nbase: room\nwhen.start: run a in 1\nrule.a: run a\n");
        QVERIFY(play.type("wait").contains("world.oi:4"));
        QCOMPARE(play.type("wait"), "Time passes.");
    }

    void givesEachObjectItsOwnLuck()
    {
        const QByteArray sheets = "id: hall\nbase: room\nwhen.minute: set self.v 1..1000000\n";
        Playing alone(sheets.constData());
        Playing crowded(
            QByteArray(sheets + "id: a\nlocation: hall\nwhen.minute: set self.v 1..6").constData());
        alone.type("wait 3");
        crowded.type("wait 3");
        QVERIFY(alone["hall.v"].toInt() > 0);
        QCOMPARE(crowded["hall.v"], alone["hall.v"]);
    }

    void savesTheMomentBeforeAnEnding()
    {
        Playing play("id: hall\nbase: room\non.go: win Out!\n");
        play.type("wait");
        const QByteArray before = play.saved();
        QVERIFY(play.type("n").startsWith("Out!"));
        QCOMPARE(play["game.ended"], "won");
        QCOMPARE(play.saved(), before);
    }
};

WS_TEST(RuleRunningTest)

} // namespace ws::test

#include "rule_running_test.moc"
