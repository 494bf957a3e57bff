#include "core/tiles/layer_file.h"
#include "tests/support/big_world.h"
#include "tests/support/pictures.h"

#include <QPainter>
#include <QRandomGenerator>
#include <benchmark/benchmark.h>

/// The renderer and the layer files alone. Each frame is a whole one, at 1080p.
namespace ws::test {
namespace {

constexpr int hugeSide = 4096;
constexpr int tileSide = 16;
constexpr QSize screen(1920, 1080);
const Id land = u"land"_s;

const Files& hugeFiles()
{
    static const Files files = bigWorld(hugeSide, 0);
    return files;
}

class Scene {
public:
    Scene(const Files& files, double zoom) : world(worldOf(files)), state(world)
    {
        view = {.place = land, .zoom = zoom, .size = screen};
        draw();
    }

    void draw()
    {
        QPainter painter(&m_frame);
        m_renderer.draw(painter, state, view);
    }

    std::shared_ptr<World> world;
    State state;
    View view;

private:
    Renderer m_renderer;
    QImage m_frame{screen, QImage::Format_RGB32};
};

/// The argument is the zoom in thousandths; 16 shows the whole map.
double zoomOf(const benchmark::State& state)
{
    return static_cast<double>(state.range(0)) / 1000;
}

void renderDab(benchmark::State& state)
{
    Scene scene(hugeFiles(), zoomOf(state));
    LayerFile ground = *scene.world->map(land)->layers.front().file;
    const int shown = std::min(hugeSide, static_cast<int>(screen.height() / (tileSide * scene.view.zoom)));
    QRandomGenerator random(1);
    for ([[maybe_unused]] auto iteration : state) {
        const QPoint tile(random.bounded(shown), random.bounded(shown));
        ground.cells.set(tile, (ground.cells.at(tile) + 1) % 64);
        scene.world->assets().setLayer(u"ground.csv"_s, ground);
        scene.draw();
    }
}

/// 16 pixels a frame, into what has not been seen.
void renderPan(benchmark::State& state)
{
    Scene scene(hugeFiles(), zoomOf(state));
    for ([[maybe_unused]] auto iteration : state) {
        scene.view.origin += QPointF(14, 8) / scene.view.zoom;
        scene.draw();
    }
}

/// Nothing is cached, as after a change of zoom.
void renderFresh(benchmark::State& state)
{
    Scene scene(hugeFiles(), zoomOf(state));
    for ([[maybe_unused]] auto iteration : state) {
        scene.view.zoom *= 1.000001;
        scene.draw();
    }
}

/// 500 characters, each between two tiles, at three times their size; with the argument 1, by lamplight.
void renderCrowd(benchmark::State& state)
{
    constexpr int crowd = 500;
    Files files = bigWorld(128, 0);
    files.insert(u"folk.png"_s, pngOf(tilesetImage({3, 4}).convertToFormat(QImage::Format_ARGB32)));
    files.insert(u"game.oi"_s, "time: 23:00\n");
    QByteArray sheets = "id: folk\nbase: npc\nimg: folk.png\nframes: 3\n";
    for (int index = 0; index < crowd; ++index) {
        sheets += u"id: folk-%1\nbase: folk\nlocation: land\nx: %2\ny: %3\nlight: %4\n"_s.arg(index)
                      .arg(index % 25 * 3 / 2)
                      .arg(index / 25)
                      .arg(int(index % 37 == 0))
                      .toUtf8();
    }
    files.insert(u"folk.oi"_s, sheets);
    Scene scene(files, 3);
    scene.view.lighting = state.range(0) != 0;
    const std::vector<ObjectOnTile> folk = scene.state.objectsIn(land, {0, 0, 39, 22});
    int frame = 0;
    for ([[maybe_unused]] auto iteration : state) {
        ++frame;
        for (const ObjectOnTile& one : folk)
            scene.view.poses[one.id] = {one.tile + QPointF(frame % 8 / 8.0, 0), frame % 3, u"east"_s};
        scene.draw();
    }
    state.counters["characters"] = static_cast<double>(folk.size());
}

void layersOpen(benchmark::State& state)
{
    const Files& files = hugeFiles();
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(worldOf(files)->map(land)->bounds());
}

void layerEncode(benchmark::State& state)
{
    const std::shared_ptr<World> world = worldOf(hugeFiles());
    LayerFile ground = *world->map(land)->layers.front().file;
    ground.form.original.reset();
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(encodeLayer(ground));
}

void atRenderZooms(benchmark::internal::Benchmark* benchmark)
{
    benchmark->ArgName("permille")->ArgsProduct({{16, 62, 250, 750, 1000, 1250, 4000}});
    benchmark->Unit(benchmark::kMillisecond);
}

BENCHMARK(renderDab)->Apply(atRenderZooms)->Iterations(100);
BENCHMARK(renderPan)->Apply(atRenderZooms)->Iterations(64);
BENCHMARK(renderFresh)->Apply(atRenderZooms)->Iterations(10);
BENCHMARK(renderCrowd)->ArgName("night")->Arg(0)->Arg(1)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK(layersOpen)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(layerEncode)->Iterations(3)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ws::test
