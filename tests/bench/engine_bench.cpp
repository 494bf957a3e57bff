// What play costs as far objects are added. The things are equally dense on both maps.
#include "core/engine/open_world.h"
#include "core/parser/interpreter.h"
#include "core/save/save.h"
#include "tests/support/big_world.h"

#include <benchmark/benchmark.h>

namespace ws::test {
namespace {

Files filesFor(const benchmark::State& state)
{
    const int objects = static_cast<int>(state.range(0));
    return bigWorld(objects < 100'000 ? 324 : 1024, objects);
}

struct Started {
    Started(const benchmark::State& state, Timing timing)
        : world(worldOf(filesFor(state))), game(world, timing, shippedBehaviours())
    {
        game.start(1);
    }

    std::shared_ptr<World> world;
    Game game;
    Interpreter interpreter{game};
};

void engineLoad(benchmark::State& state)
{
    const TempFolder folder(filesFor(state));
    for ([[maybe_unused]] auto each : state) {
        auto world = *openWorld(folder.path());
        benchmark::DoNotOptimize(world->map(u"land"_s));
        state.PauseTiming();
        world.reset();
        state.ResumeTiming();
    }
}

void engineTick(benchmark::State& state)
{
    Started started(state, Timing::Real);
    for ([[maybe_unused]] auto each : state)
        started.game.tick();
}

void engineTypedCommand(benchmark::State& state)
{
    Started started(state, Timing::Turns);
    bool isHeld = false;
    for ([[maybe_unused]] auto each : state) {
        started.interpreter.submit(std::exchange(isHeld, !isHeld) ? u"drop lamp"_s : u"take lamp"_s);
        benchmark::DoNotOptimize(started.game.takeEvents());
    }
}

void engineAutosave(benchmark::State& state)
{
    Started started(state, Timing::Turns);
    started.interpreter.submit(u"take lamp then wait 10"_s);
    for ([[maybe_unused]] auto each : state)
        benchmark::DoNotOptimize(encodeSave(saveDataOf(*started.world, started.game.overlayToSave())));
}

void engineDayOfWaiting(benchmark::State& state)
{
    Started started(state, Timing::Turns);
    for ([[maybe_unused]] auto each : state)
        started.interpreter.submit(u"wait 1440"_s);
}

void bothSizes(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK(engineLoad)->Apply(bothSizes)->Iterations(3);
BENCHMARK(engineTick)->Apply(bothSizes)->Iterations(3000);
BENCHMARK(engineTypedCommand)->Apply(bothSizes)->Iterations(200);
BENCHMARK(engineAutosave)->Apply(bothSizes)->Iterations(1000);
BENCHMARK(engineDayOfWaiting)->Apply(bothSizes)->Iterations(3);

} // namespace
} // namespace ws::test
