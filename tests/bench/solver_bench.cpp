// Deciding whole games, dead ends included.
#include "core/engine/open_world.h"
#include "editor/authoring/solver/solver.h"
#include "tests/support/fixtures.h"
#include "tests/support/maze.h"

#include <benchmark/benchmark.h>

namespace ws::test {
namespace {

void decideWhole(benchmark::State& state, const std::shared_ptr<const World>& world)
{
    for ([[maybe_unused]] auto each : state) {
        const Solution solution = solve(world, {.deadEnds = true, .seconds = defaultSolveSeconds});
        if (solution.verdict != Solution::Verdict::Winnable ||
            (solution.deadEnds.empty() && !solution.deadEndsDecided))
            state.SkipWithError("not decided");
        state.counters["states"] = static_cast<double>(solution.states);
        state.counters["commands"] = static_cast<double>(solution.walkthrough.commands.size());
        state.counters["deadEnds"] = static_cast<double>(solution.deadEnds.size());
        state.counters["noOthers"] = solution.deadEndsDecided ? 1 : 0;
    }
}

/// 200 rooms, 50 locked doors with their keys, and 200 things that do not matter.
void solverMaze(benchmark::State& state)
{
    decideWhole(state, worldOf(mazeSheets({.chutes = static_cast<int>(state.range(0))}).constData()));
}

void solverWorld(benchmark::State& state, const char* folder)
{
    decideWhole(state, *openWorld(sourcePath(QString::fromUtf8(folder))));
}

void runOnce(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Iterations(1)->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK(solverMaze)->ArgName("chutes")->Arg(0)->Arg(2)->Apply(runOnce);
BENCHMARK_CAPTURE(solverWorld, cloak, "tests/worlds/cloak")->Apply(runOnce);
BENCHMARK_CAPTURE(solverWorld, village, "tests/worlds/village")->Apply(runOnce);
BENCHMARK_CAPTURE(solverWorld, sample, "sample-world")->Apply(runOnce);

} // namespace
} // namespace ws::test
