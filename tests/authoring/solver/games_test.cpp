#include "core/engine/open_world.h"
#include "editor/authoring/solver/solver.h"
#include "editor/authoring/walkthrough/walkthrough.h"
#include "tests/support/maze.h"
#include "tests/support/playing.h"
#include "tests/support/test_case.h"

namespace ws::test {
namespace {

/// Fails unless it is winnable, and all that is reported replays.
void prove(const std::shared_ptr<World>& world, Solution& solution, qint64 states = 20'000)
{
    solution = solve(world, {.deadEnds = true, .states = states});
    QCOMPARE(solution.verdict, Solution::Verdict::Winnable);
    QVERIFY(playWalkthrough(world, {}, solutionWalk(solution.walkthrough).toUtf8()).won);
    for (const Playthrough& deadEnd : solution.deadEnds)
        QVERIFY(!playWalkthrough(world, {}, deadEndWalk(deadEnd).toUtf8()).failure);
}

bool hasLastStep(const Solution& solution, QStringView start)
{
    return std::ranges::any_of(solution.deadEnds,
                               [&](const Playthrough& one) { return one.commands.last().startsWith(start); });
}

} // namespace

class GamesTest : public QObject {
    Q_OBJECT

private slots:
    void cloakOfDarknessCanBeSpoiled()
    {
        const auto world = *openWorld(sourcePath(u"tests/worlds/cloak"_s));
        Solution solution;
        prove(world, solution);
        QCOMPARE(solution.walkthrough.commands.size(), 5);
        QVERIFY(hasLastStep(solution, u"go ") && hasLastStep(solution, u"examine "));
        for (const Playthrough& deadEnd : solution.deadEnds) {
            Playing playing(world);
            playing.type(qPrintable(deadEnd.commands.join(u';')));
            QVERIFY(playing["message.scuffs"].toInt() >= 2);
            QVERIFY(deadEnd.commands.size() <= 3);
        }
    }

    void theVillageCanBeWon()
    {
        const auto world = *openWorld(sourcePath(u"tests/worlds/village"_s));
        const Solution solution = solve(world, {.states = 1000});
        QVERIFY(playWalkthrough(world, {}, solutionWalk(solution.walkthrough).toUtf8()).won);
    }

    /// The block and the plate make thousands of states, so only the benchmark takes the village as it is.
    void theVillagesCoinsCanBeSleptAway()
    {
        const TempFolder folder;
        folder.copyFrom(sourcePath(u"tests/worlds/village"_s));
        folder.write(u"open.oi"_s, "patch: block\npushable: no\npatch: gate\nlocked: no\n"
                                   "patch: plate\nwhen.step: say Clunk.\nwhen.unstep: say Click.\n");
        Solution solution;
        prove(*openWorld(folder.path()), solution, 200'000);
        QVERIFY(hasLastStep(solution, u"sleep") && solution.deadEndsDecided);
    }

    void theSampleHasNone()
    {
        Solution solution;
        prove(*openWorld(sourcePath(u"sample-world"_s)), solution, 200'000);
        QVERIFY(solution.deadEnds.empty() && solution.deadEndsDecided);
    }

    void keysAndTrinketsDoNotMultiplyStates()
    {
        Solution solution;
        prove(worldOf(mazeSheets({.rooms = 48, .doors = 12, .trinkets = 40}).constData()), solution);
        QVERIFY(solution.deadEnds.empty() && solution.deadEndsDecided);
        QVERIFY(solution.states < 20);
    }

    void aChuteInAMazeIsADeadEnd()
    {
        Solution solution;
        prove(worldOf(mazeSheets({.rooms = 24, .doors = 6, .trinkets = 10, .chutes = 1}).constData()),
              solution);
        QVERIFY(!solution.deadEnds.empty());
    }
};

WS_TEST(GamesTest)

} // namespace ws::test

#include "games_test.moc"
