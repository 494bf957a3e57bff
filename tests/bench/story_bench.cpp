// Checking a world, and laying out, drawing and editing its rooms and rules.
#include "core/engine/open_world.h"
#include "editor/authoring/check/check.h"
#include "editor/views/rooms/room_canvas.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/big_world.h"

#include <QLineEdit>
#include <QRandomGenerator>
#include <QTest>
#include <benchmark/benchmark.h>

namespace ws::test {
namespace {

/// From the folder to the list of problems, as `worldsheet check` does it.
void checkFolder(benchmark::State& state)
{
    const int objects = static_cast<int>(state.range(0));
    const TempFolder folder(bigWorld(objects < 100'000 ? 324 : 1024, objects));
    for ([[maybe_unused]] auto each : state) {
        auto world = *openWorld(folder.path());
        benchmark::DoNotOptimize(checkWorld(world));
        state.PauseTiming();
        world.reset();
        state.ResumeTiming();
    }
}

/// Without loading, as the editor does it after an edit.
void checkLoaded(benchmark::State& state)
{
    const auto world = worldOf(bigWorld(324, static_cast<int>(state.range(0))));
    for ([[maybe_unused]] auto each : state)
        benchmark::DoNotOptimize(checkWorld(world));
}

/// Every object has a misspelt property and a rule that names what is not there.
void checkFaulty(benchmark::State& state)
{
    Files files = bigWorld(324, static_cast<int>(state.range(0)));
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        if (path.startsWith(u"things/"))
            bytes +=
                "descripton: Plain.\non.take: remove x" + path.section(u'/', -1).chopped(3).toUtf8() + '\n';
    }
    const auto world = worldOf(files);
    for ([[maybe_unused]] auto each : state)
        benchmark::DoNotOptimize(checkWorld(world));
}

/// Each room is joined both ways to an earlier one, by any direction.
Files mazeFiles(const benchmark::State& state)
{
    QRandomGenerator random(1);
    Files files;
    const auto pathOf = [](int room) { return u"r%1.oi"_s.arg(room); };
    for (int room = 0; room < state.range(0); ++room) {
        files[pathOf(room)] = "base: room\n";
        const int other = room - 1 - random.bounded(5);
        const Direction& way = directions()[random.bounded(8)];
        if (other >= 0) {
            files[pathOf(room)] += u"exit.%1: r%2\n"_s.arg(way.name).arg(other).toUtf8();
            files[pathOf(other)] += u"exit.%1: r%2\n"_s.arg(way.opposite).arg(room).toUtf8();
        }
    }
    return files;
}

void roomsLayOut(benchmark::State& state)
{
    const auto world = worldOf(mazeFiles(state));
    for ([[maybe_unused]] auto each : state)
        benchmark::DoNotOptimize(rooms::firstLayout(rooms::RoomGraph(world->definition()), {}, u"r0"_s));
}

/// A selected box is nudged, and the view drawn again.
void roomsMoveBox(benchmark::State& state)
{
    EditorFixture editor(mazeFiles(state));
    editor.press(Qt::CTRL | Qt::Key_R);
    editor.navigator().select({u"r0"_s});
    auto* canvas = editor.find<rooms::RoomCanvas>();
    bool goesLeft = false;
    for ([[maybe_unused]] auto each : state) {
        QTest::keyClick(canvas, std::exchange(goesLeft, !goesLeft) ? Qt::Key_Left : Qt::Key_Right,
                        Qt::ShiftModifier);
        QCoreApplication::processEvents();
    }
}

/// A letter typed into a step of a rule of 100 lines.
void ruleKeystroke(benchmark::State& state)
{
    Files files = bigWorld(324, static_cast<int>(state.range(0)));
    files[u"guide.oi"_s] += "on.talk:\n" + QByteArray("    say Hello.\n    if has lamp\n        choice Ask\n"
                                                      "            speak self Yes?\n")
                                               .repeated(25);
    EditorFixture editor(files);
    emit editor.navigator().ruleRequested(u"guide"_s, u"on.talk"_s);
    QTest::qWait(4000); // The check that follows an opening would otherwise be measured too.
    auto* line = editor.find<QWidget>(u"blank-1"_s)->findChild<QLineEdit*>();
    for ([[maybe_unused]] auto each : state) {
        QTest::keyClick(line, 'a');
        QCoreApplication::processEvents();
    }
}

void inMilliseconds(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK(checkFolder)->Arg(10'000)->Arg(100'000)->Apply(inMilliseconds)->Iterations(3);
BENCHMARK(checkLoaded)->Arg(10'000)->Arg(100'000)->Apply(inMilliseconds)->Iterations(3);
BENCHMARK(checkFaulty)->Arg(10'000)->Arg(100'000)->Apply(inMilliseconds)->Iterations(1);
BENCHMARK(roomsLayOut)->Arg(200)->Arg(5'000)->Apply(inMilliseconds)->Iterations(3);
BENCHMARK(roomsMoveBox)->Arg(200)->Arg(5'000)->Apply(inMilliseconds)->Iterations(100);
BENCHMARK(ruleKeystroke)->Arg(100'000)->Apply(inMilliseconds)->Iterations(100);

} // namespace
} // namespace ws::test
