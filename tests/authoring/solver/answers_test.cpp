#include "editor/authoring/solver/solver.h"
#include "editor/authoring/walkthrough/walkthrough.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_case.h"

namespace ws::test {
namespace {

/// Sheets with a semicolon for each line break, and a player in `hall`.
std::shared_ptr<World> sketch(const QByteArray& sheets, Files others = {})
{
    others.insert(u"world.oi"_s,
                  QByteArray("id: player;base: player;location: hall;id: hall;base: room;" + sheets)
                      .replace(';', '\n'));
    return worldOf(others);
}

Solution solved(const std::shared_ptr<World>& world)
{
    return solve(world, {.deadEnds = true, .puzzles = true, .states = 2000});
}

QStringList deadEndsOf(const Solution& solution)
{
    QStringList lines;
    for (const Playthrough& deadEnd : solution.deadEnds)
        lines << deadEnd.commands.join(u"; ");
    return lines;
}

QString textOf(const std::vector<Remark>& remarks)
{
    QStringList lines;
    for (const Remark& remark : remarks)
        lines << remark.text;
    return lines.join(u'|');
}

} // namespace

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    void theWalkthroughLeavesOutWhatIsNotNeeded()
    {
        const Solution solution = solved(sketch(
            "exit.east: door;exit.west: shed;id: shed;base: room;exit.east: hall;id: spare;location: shed;"
            "id: cupboard;base: door;between: shed, pantry;locked: yes;key: spare;id: pantry;base: room;"
            "id: key;location: hall;id: door;base: door;between: hall, vault;locked: yes;key: key;"
            "id: vault;base: room;exit.west: door;when.arrive: win"));
        QCOMPARE(solution.walkthrough.commands.join(u"; "), "unlock door with key; go east");
    }

    void aWalkthroughHasTheSeedThatItNeeds()
    {
        const auto world =
            sketch("id: wheel;base: scenery;location: hall;on.pull:;  if chance 2;    win;  lose");
        const Solution solution = solved(world);
        QVERIFY(solution.walkthrough.seed > 1);
        QVERIFY(playWalkthrough(world, {}, solutionWalk(solution.walkthrough).toUtf8()).won);
    }

    void waitsForTheHourThatMatters()
    {
        const Solution solution =
            solved(sketch("id: bell;base: scenery;location: hall;on.pull:;  if time 23:10-23:12;    win"));
        QCOMPARE(solution.walkthrough.commands.join(u"; "), "wait until 23:10; pull bell");
        QVERIFY(solution.deadEndsDecided && solution.states < 10);
    }

    void sleepThatLeadsToSomethingIsNotJustWaiting()
    {
        const QByteArray bed =
            "id: bed;base: scenery;location: hall;on.pull: pass until 07:00;after.pull:;  if time ";
        QCOMPARE(solved(sketch(bed + "07:00-07:05;    win")).verdict, Solution::Verdict::Winnable);
        QCOMPARE(solved(sketch(bed + "12:00-13:00;    win")).verdict, Solution::Verdict::Unwinnable);
    }

    void takesTheKeyAndNotTheTinThatItIsIn()
    {
        const Solution solution = solved(sketch("exit.east: porch;id: tin;base: container;portable: "
                                                "yes;open: yes;location: hall;id: key;location: tin;"
                                                "id: porch;base: room;exit.east: door;id: door;base: "
                                                "door;between: porch, vault;locked: yes;key: key;"
                                                "id: vault;base: room;when.arrive: win"));
        QCOMPARE(solution.walkthrough.commands.join(u';'), "take key;go east;unlock door with key;go east");
    }

    void saysWhatWasOutOfReach()
    {
        const Solution solution = solved(sketch(
            "exit.east: door;id: door;base: door;between: hall, vault;locked: yes;key: key;id: vault;base: "
            "room;"
            "id: key;location: vault;id: bell;base: scenery;location: hall;on.pull:;  if has key;    win"));
        QCOMPARE(solution.verdict, Solution::Verdict::Unwinnable);
        QCOMPARE(textOf(solution.outOfReach.places), "vault");
        QCOMPARE(textOf(solution.outOfReach.things), "key");
        QCOMPARE(textOf(solution.outOfReach.conditions), "door stays locked: its key, key, is never held.|"
                                                         "\"has key\" is never true in on.pull of bell.");
        QCOMPARE(solution.outOfReach.conditions.back().where.value_or(SourceLocation()).line, 20);
    }

    void blamesFirstWhatLiesInSightAndCannotBeTaken()
    {
        const Solution solution = solved(sketch("id: box;location: hall;base: container;locked: yes;key: key;"
                                                "after.open: win;id: key;location: hall;on.take: stop"));
        QVERIFY(textOf(solution.outOfReach.conditions)
                    .startsWith(u"key lies in hall, but the player can never pick it up.|box stays locked"));
    }

    void findsTheKeyLeftBeforeAOneWayDoor()
    {
        const Solution solution =
            solved(sketch("exit.down: pit;id: key;location: player;id: pit;base: room;exit.east: door;"
                          "id: door;base: door;between: pit, vault;locked: yes;key: key;id: vault;base: "
                          "room;when.arrive: win"));
        QCOMPARE(deadEndsOf(solution), QStringList{u"drop key; go down"_s});
        QVERIFY(solution.deadEndsDecided);
    }

    void findsTheOnlyCoinGivenAway()
    {
        const auto world =
            sketch("id: coin;location: hall;id: beggar;base: npc;location: hall;on.give.coin:;"
                   "  remove coin;  stop;id: ferryman;base: npc;location: hall;on.give.coin: win");
        const Solution solution = solved(world);
        QCOMPARE(deadEndsOf(solution), QStringList{u"give coin to beggar"_s});
        QVERIFY(!playWalkthrough(world, {}, deadEndWalk(solution.deadEnds.front()).toUtf8()).failure);
    }

    void takingIsNotAlwaysHarmless()
    {
        const Solution solution =
            solved(sketch("id: cloak;location: hall;after.take: set hall.dark yes;"
                          "id: note;base: scenery;location: hall;on.read:;  if sees cloak;    win"));
        QCOMPARE(solution.walkthrough.commands, QStringList{u"read note"_s});
        QCOMPARE(deadEndsOf(solution), QStringList{u"take cloak"_s});
    }

    void losingIsNoDeadEnd()
    {
        const Solution solution = solved(sketch("on.go.down: lose;on.go.up: win"));
        QVERIFY(solution.deadEnds.empty() && solution.deadEndsDecided);
    }

    void timeThatRunsOutIsToldAsWaiting()
    {
        const Solution solution =
            solved(sketch("id: game;base: game;when.start: run shut in 6;rule.shut: set game.late yes;"
                          "id: bell;base: scenery;location: hall;on.pull:;  if not game.late;    win"));
        QVERIFY2(deadEndsOf(solution).contains(u"wait 5; wait"), qPrintable(deadEndsOf(solution).join(u'|')));
    }

    void aCounterWithoutBoundIsUndecided()
    {
        const auto world = sketch("id: crank;base: scenery;location: hall;on.pull: add self.turns 2;"
                                  "on.push: add self.turns -2;on.use:;  if self.turns = 1;    win");
        const Solution solution = solve(world, {.states = 200});
        QCOMPARE(solution.verdict, Solution::Verdict::Undecided);
        QVERIFY2(textOf(solution.doubts).contains(u"200 states ran out. The counter crank.turns"),
                 qPrintable(textOf(solution.doubts)));
    }

    void aCounterThatOnlyGrowsIsDecided()
    {
        const auto world = sketch("id: crank;base: scenery;location: hall;on.pull: add self.turns 2;on.use:; "
                                  " if self.turns = 7;    win");
        QCOMPARE(solved(world).verdict, Solution::Verdict::Unwinnable);
    }

    void aScriptLeavesOnlyAWinToProve()
    {
        const Files script{{u"imp.lua"_s, "local imp = {}\nreturn imp\n"}};
        const QByteArray imp = "id: imp;base: npc;location: hall;script: imp.lua;";
        const Solution unknown = solved(sketch(imp, script));
        QCOMPARE(unknown.verdict, Solution::Verdict::Undecided);
        QVERIFY(textOf(unknown.doubts).contains(u"The script of imp"));
        const Solution won = solved(sketch(imp + "on.talk: win", script));
        QVERIFY(won.verdict == Solution::Verdict::Winnable && !won.deadEndsDecided);
        QCOMPARE(solved(sketch(imp + "cosmetic: yes", script)).verdict, Solution::Verdict::Unwinnable);
    }

    void cancellingClaimsNothing()
    {
        const Solution solution = solve(sketch({}), {}, [](qint64, qint64) { return false; });
        QCOMPARE(solution.verdict, Solution::Verdict::Undecided);
        QCOMPARE(textOf(solution.doubts), "The search was cancelled.");
    }

    void aRepeatedCommandIsOnePuzzle()
    {
        const Solution solution = solved(sketch("id: crank;base: scenery;location: hall;on.pull: add "
                                                "self.turns 1;on.use:;  if self.turns > 2;    win"));
        QCOMPARE(solution.walkthrough.commands.size(), 4);
        QCOMPARE(solution.puzzles.size(), 2);
        QCOMPARE(solution.puzzles[1].needs, std::vector{0});
    }

    void eachPuzzleNamesThoseThatItNeeds()
    {
        const Solution solution = solved(
            sketch("id: lever;base: scenery;location: hall;on.pull: set self.down yes;"
                   "id: button;base: scenery;location: hall;on.push: set self.down yes;"
                   "id: bell;base: scenery;location: hall;on.use:;  if lever.down and button.down;    win"));
        QCOMPARE(solution.puzzles.size(), 3);
        QVERIFY(solution.puzzles[0].needs.empty() && solution.puzzles[1].needs.empty());
        QCOMPARE(solution.puzzles[2].object, "bell");
        QCOMPARE(solution.puzzles[2].needs, (std::vector{0, 1}));
    }
};

WS_TEST(AnswersTest)

} // namespace ws::test

#include "answers_test.moc"
