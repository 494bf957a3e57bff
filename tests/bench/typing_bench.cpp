#include "tests/support/playing.h"

#include <benchmark/benchmark.h>

namespace ws::test {
namespace {

/// A typed command, with so many things in the room and 100,000 elsewhere.
void typedCommand(benchmark::State& timing)
{
    QByteArray sheets =
        "id: hall\nbase: room\nid: store\nbase: room\nid: player\nbase: player\nlocation: hall\n"
        "id: bag\nbase: container\nlocation: hall\nid: ball\nname: red ball\nlocation: hall\n";
    for (int i = 0; i < timing.range() + 100'000; ++i)
        sheets += "id: thing" + QByteArray::number(i) +
                  "\nlocation: " + (i < timing.range() ? "hall\n" : "store\n");
    Playing play(sheets.constData());
    for ([[maybe_unused]] auto _ : timing)
        benchmark::DoNotOptimize(play.type("put the red ball in the bag"));
}
BENCHMARK(typedCommand)->Arg(20)->Arg(1000)->Unit(benchmark::kMillisecond);

/// A tick, with so many scripted creatures on the player's map.
void scriptedTick(benchmark::State& timing)
{
    QByteArray sheets = "id: cave\nbase: map\nmap: cave.csv\ntiles: ground\nid: bat\nscript: bat.lua\n";
    for (int i = 0; i < timing.range(); ++i)
        sheets +=
            u"id: bat%1\nbase: bat\nlocation: cave\nx: %2\ny: %3\n"_s.arg(i).arg(i % 32).arg(i / 32).toUtf8();
    const QByteArray script =
        "local ways = {'north', 'east', 'south', 'west'}\n"
        "return { update = function(self) world.step(self, ways[world.random(1, 4)]) end }";
    Playing play(worldWithMaps(sheets, {{u"cave"_s, QByteArrayList(32, QByteArray(32, '.'))}},
                               {{u"bat.lua"_s, script}}),
                 Timing::Real);
    for ([[maybe_unused]] auto _ : timing)
        play.game.tick();
}
BENCHMARK(scriptedTick)->Arg(1)->Arg(100)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ws::test
