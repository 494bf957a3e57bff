#include "editor/app/main_window.h"
#include "editor/views/map/map_canvas.h"
#include "tests/editor/support/canvas_mouse.h"
#include "tests/support/big_world.h"

#include <QApplication>
#include <QTest>
#include <benchmark/benchmark.h>

/// Each iteration is a user's gesture in the real window, with the repaint that follows, on a 1080p canvas.
namespace ws::test {
namespace {

enum WorldSize { HugeMap, ManyObjects };

QString worldFolder(WorldSize size)
{
    static std::map<WorldSize, TempFolder> folders;
    if (!folders.contains(size)) {
        folders.try_emplace(size, size == HugeMap ? bigWorld(4096, 0) : bigWorld(1024, 100'000));
        folders.at(size).write(u"art.oi"_s, "base: tileset\nimg: tiles.png\nsolid: 0-7\n");
    }
    return folders.at(size).path();
}

class BenchEditor {
public:
    /// The benchmark's argument is the zoom in percent, or 0 to fit the whole map.
    BenchEditor(const benchmark::State& state, WorldSize size)
        : window(std::move(*Document::open(worldFolder(size)))), canvas(*window.findChild<MapCanvas*>())
    {
        window.show();
        settle();
        window.resize(window.size() + QSize(1920, 1080) - canvas.viewport()->size());
        settle();
        if (state.range(0) == 0)
            canvas.fit();
        else
            canvas.setZoom(static_cast<double>(state.range(0)) / 100);
        const TileMap& map = canvas.map();
        canvas.toolbox().setStamp(stampFromTileset(map, map.tilesets.front(), {7, 7, 1, 1}, {128, 128}));
        // The check for problems that follows an opening would otherwise be measured too.
        QTest::qWait(size == ManyObjects ? 4000 : 1500);
    }

    static void settle() { QCoreApplication::processEvents(); }

    /// Somewhere new each time, near the middle of the view.
    QPointF nextPoint()
    {
        ++m_count;
        return {660.0 + scatter({m_count, 0}, 1) % 600, 240.0 + scatter({m_count, 1}, 1) % 600};
    }

    /// The middle of a tile that has an object.
    QPointF nextObject()
    {
        for (;;) {
            const QRect near(canvas.tileAt(canvas.toContent(nextPoint())), QSize(6, 6));
            if (const auto found = canvas.state().objectsIn(canvas.mapId(), near); !found.empty())
                return canvas.areaOf({found.front().tile, QSize(1, 1)}).center();
        }
    }

    MainWindow window;
    MapCanvas& canvas;

private:
    int m_count = 0;
};

/// From the folder to the drawn window. `layersOpen` is the parsing alone.
void mapOpen(benchmark::State& state, WorldSize size)
{
    const QString folder = worldFolder(size);
    for ([[maybe_unused]] auto iteration : state) {
        auto window = std::make_unique<MainWindow>(std::move(*Document::open(folder)));
        window->show();
        BenchEditor::settle();
        window->repaint();
        state.PauseTiming();
        window.reset();
        state.ResumeTiming();
    }
}

void mapDab(benchmark::State& state, WorldSize size)
{
    BenchEditor editor(state, size);
    for ([[maybe_unused]] auto iteration : state) {
        Mouse{editor.canvas}.drag({editor.nextPoint()});
        BenchEditor::settle();
    }
    state.counters["steps"] = editor.window.document().undoStack().count();
}

void mapUndo(benchmark::State& state, WorldSize size)
{
    BenchEditor editor(state, size);
    Mouse{editor.canvas}.drag({editor.nextPoint()});
    QUndoStack& history = editor.window.document().undoStack();
    for ([[maybe_unused]] auto iteration : state) {
        history.setIndex(1 - history.index());
        BenchEditor::settle();
    }
}

/// 16 pixels a frame, always into what has not been seen, until the map ends.
void mapPan(benchmark::State& state, WorldSize size, bool ToolSettings::* overlay = nullptr)
{
    BenchEditor editor(state, size);
    if (overlay != nullptr)
        editor.canvas.toolbox().set(overlay, true);
    const Mouse mouse{editor.canvas, Qt::MiddleButton};
    QPointF at(960, 540);
    mouse.press(at);
    for ([[maybe_unused]] auto iteration : state) {
        at -= QPointF(14, 8);
        mouse.move(at);
        BenchEditor::settle();
    }
}

/// A notch of the wheel, each time to a zoom at which nothing is cached, from close by to the whole map.
void mapZoom(benchmark::State& state, WorldSize size)
{
    BenchEditor editor(state, size);
    for ([[maybe_unused]] auto iteration : state) {
        editor.canvas.zoomBy(-1, editor.nextPoint());
        BenchEditor::settle();
    }
}

void mapSelectTiles(benchmark::State& state, WorldSize size)
{
    BenchEditor editor(state, size);
    editor.canvas.toolbox().set(&ToolSettings::tool, Tool::Select);
    for ([[maybe_unused]] auto iteration : state) {
        editor.canvas.setSelection({});
        Mouse{editor.canvas}.drag({editor.nextPoint(), editor.nextPoint()});
        BenchEditor::settle();
    }
}

void mapSelectObject(benchmark::State& state, WorldSize size)
{
    BenchEditor editor(state, size);
    editor.canvas.toolbox().set(&ToolSettings::tool, Tool::Objects);
    for ([[maybe_unused]] auto iteration : state) {
        Mouse{editor.canvas}.drag({editor.nextObject()});
        BenchEditor::settle();
    }
}

void mapMoveObject(benchmark::State& state, WorldSize size)
{
    BenchEditor editor(state, size);
    editor.canvas.toolbox().set(&ToolSettings::tool, Tool::Objects);
    Mouse{editor.canvas}.drag({editor.nextObject()});
    bool goesRight = false;
    for ([[maybe_unused]] auto iteration : state) {
        goesRight = !goesRight;
        QTest::keyClick(&editor.canvas, goesRight ? Qt::Key_Right : Qt::Key_Left);
        BenchEditor::settle();
    }
    state.counters["steps"] = editor.window.document().undoStack().count();
}

/// Floods the upper layer, round the tiles that are strewn over a tenth of it.
void mapFillAll(benchmark::State& state, WorldSize size)
{
    BenchEditor editor(state, size);
    editor.canvas.toolbox().set(&ToolSettings::tool, Tool::Fill);
    editor.canvas.layerChoice().choose(1);
    for ([[maybe_unused]] auto iteration : state) {
        Mouse{editor.canvas}.drag({editor.nextPoint()});
        BenchEditor::settle();
    }
}

void atZooms(benchmark::internal::Benchmark* benchmark, std::initializer_list<int> zooms,
             int iterations = 100)
{
    benchmark->ArgName("zoom")->Iterations(iterations)->UseRealTime()->Unit(benchmark::kMillisecond);
    for (const int zoom : zooms)
        benchmark->Arg(zoom);
}

void atEveryZoom(benchmark::internal::Benchmark* benchmark)
{
    atZooms(benchmark, {0, 6, 25, 75, 100, 400});
}

void nearAndFar(benchmark::internal::Benchmark* benchmark)
{
    atZooms(benchmark, {0, 100});
}

void outwards(benchmark::internal::Benchmark* benchmark)
{
    atZooms(benchmark, {400}, 11);
}

void once(benchmark::internal::Benchmark* benchmark)
{
    atZooms(benchmark, {100}, 1);
}

BENCHMARK_CAPTURE(mapOpen, huge, HugeMap)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mapDab, huge, HugeMap)->Apply(atEveryZoom);
BENCHMARK_CAPTURE(mapPan, huge, HugeMap)->Apply(atEveryZoom);
BENCHMARK_CAPTURE(mapPan, grid, HugeMap, &ToolSettings::showGrid)->Apply(nearAndFar);
BENCHMARK_CAPTURE(mapPan, solids, HugeMap, &ToolSettings::showSolids)->Apply(nearAndFar);
BENCHMARK_CAPTURE(mapZoom, huge, HugeMap)->Apply(outwards);
BENCHMARK_CAPTURE(mapUndo, huge, HugeMap)->Apply(nearAndFar);
BENCHMARK_CAPTURE(mapSelectTiles, huge, HugeMap)->Apply(nearAndFar);
BENCHMARK_CAPTURE(mapFillAll, huge, HugeMap)->Apply(once);
BENCHMARK_CAPTURE(mapDab, objects, ManyObjects)->Apply(nearAndFar);
BENCHMARK_CAPTURE(mapPan, objects, ManyObjects)->Apply(nearAndFar);
BENCHMARK_CAPTURE(mapUndo, objects, ManyObjects)->Apply(nearAndFar);
BENCHMARK_CAPTURE(mapSelectObject, objects, ManyObjects)->Apply(nearAndFar);
BENCHMARK_CAPTURE(mapMoveObject, objects, ManyObjects)->Apply(nearAndFar);

} // namespace
} // namespace ws::test
