#include "core/engine/open_world.h"
#include "editor/document/edit.h"
#include "editor/playtest/play_test.h"
#include "player/window/game_window.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/big_world.h"

#include <QEventLoop>
#include <benchmark/benchmark.h>

namespace ws::test {
namespace {

/// The player's window at 1080p, with a clock that only the benchmark moves.
struct FullHdPlayer {
    FullHdPlayer(const std::shared_ptr<World>& world, int zoom)
        : session(world, Timing::Real, {}, 1), window(session)
    {
        session.playWithoutSaving();
        window.showGame();
        window.play().ticker().setPaused(true);
        window.resize(1920, 1080);
        window.show();
        QCoreApplication::processEvents();
        GameMap& map = window.play().map();
        map.setZoomSteps(0);
        map.setZoomSteps(zoom - map.zoom());
    }

    /// Takes up the game's state, draws the map, and paints the whole window.
    void showFrame()
    {
        window.play().takeChanges();
        window.repaint();
    }

    Session session;
    GameWindow window;
};

/// Arguments: the zoom, and the hour. All the characters are in view and walking, and one in ten has a light.
void playerFrameWith500Walking(benchmark::State& run)
{
    constexpr int characters = 500;
    constexpr int framesPerStep = 8;
    TempFolder folder;
    folder.copyFrom(sourcePath(u"sample-world"_s));
    QString sheets =
        u"id: field\nbase: map\nmap: field.csv\ntiles: outdoors\n"
        "patch: player\nlocation: field\nx: 99\ny: 100\npatch: game\ntime: %1:00\n"_s.arg(run.range(1));
    for (int number = 0; number < characters; ++number) {
        sheets +=
            u"id: walker-%1\nbase: npc\nimg: people/pip.png\nframes: 3\nlocation: field\nx: %2\ny: %3\nlight: %4\n"_s
                .arg(number)
                .arg(74 + number % 25 * 2)
                .arg(89 + number / 25 + (number / 25 >= 11 ? 1 : 0))
                .arg(number % 10 == 0 ? 1 : 0);
    }
    folder.write(u"field.oi"_s, sheets.toUtf8());
    folder.write(u"field.csv"_s, (QByteArray("0,").repeated(199) + "0\n").repeated(200));
    FullHdPlayer player(*openWorld(folder.path()), int(run.range(0)));
    Game& game = player.session.game();

    int frame = 0;
    for (auto _ : run) {
        if (frame % (framesPerStep / ticksPerStep) == 0)
            game.tick();
        for (int number = 0; number < characters && frame % framesPerStep == 0; ++number) {
            if (!game.step(u"walker-%1"_s.arg(number), {frame / framesPerStep % 2 == 0 ? 1 : -1, 0}))
                return run.SkipWithError("A character could not walk.");
        }
        player.showFrame();
        ++frame;
    }
    run.counters["in view"] =
        double(game.state().objectsIn(u"field"_s, player.window.play().map().visibleTiles()).size());
}
BENCHMARK(playerFrameWith500Walking)
    ->ArgsProduct({{1, 2}, {12, 23}})
    ->ArgNames({"zoom", "hour"})
    ->Unit(benchmark::kMillisecond);

/// Argument: the number of objects, nearly all of them far away.
void playerTickAndFrame(benchmark::State& run)
{
    FullHdPlayer player(worldOf(bigWorld(1024, int(run.range(0)))), 4);
    for (auto _ : run) {
        player.session.game().tick();
        player.showFrame();
    }
}
BENCHMARK(playerTickAndFrame)->Arg(1000)->Arg(100'000)->Unit(benchmark::kMillisecond);

using SampleEdit = void (*)(EditorFixture& editor, Edit& edit, int round);

/// From an edit of the sample until the real player, in Ollerton, answers that it has painted it.
void liveReload(benchmark::State& run, SampleEdit change)
{
    EditorFixture editor(sourcePath(u"sample-world"_s));
    PlayTest& test = *editor.window().findChild<PlayTest*>();
    QEventLoop waiting;
    QObject::connect(&test, &PlayTest::failed, &waiting, [&] { waiting.exit(1); });
    const auto started = QObject::connect(&test, &PlayTest::gameChanged, &waiting, &QEventLoop::quit);
    test.play({.start = {u"ollerton"_s}, .inHand = {u"sword"_s}});
    if (!test.isRunning() || waiting.exec() != 0)
        return run.SkipWithError("The player did not start.");
    QObject::disconnect(started);
    QObject::connect(&test, &PlayTest::reloaded, &waiting, &QEventLoop::quit);

    int round = 0;
    for (auto _ : run) {
        Edit edit(editor.document(), u"Edit"_s);
        change(editor, edit, ++round);
        edit.commit();
        if (waiting.exec() != 0)
            return run.SkipWithError("The player stopped.");
    }
}

void editProperty(EditorFixture& /*editor*/, Edit& edit, int round)
{
    edit.setProperty(u"sword"_s, u"name"_s, u"Sword %1"_s.arg(round));
}

void editRule(EditorFixture& /*editor*/, Edit& edit, int round)
{
    edit.setProperty(u"sword"_s, u"on.drop"_s, u"say Clang %1."_s.arg(round));
}

void addSheet(EditorFixture& /*editor*/, Edit& edit, int /*round*/)
{
    edit.addObject(u"ollerton"_s, u"pebble"_s, {{u"location"_s, u"ollerton"_s}});
}

void editTile(EditorFixture& editor, Edit& edit, int round)
{
    const QString path = u"ollerton/oll1.pcx"_s;
    LayerFile layer = **editor.document().world()->assets().layer(path, true);
    layer.cells.set({17, 22}, Cell(1 + round % 2));
    edit.setLayer(path, layer);
}

void editPixel(EditorFixture& editor, Edit& edit, int round)
{
    const QString path = u"people/player.png"_s;
    QImage image = editor.document().world()->assets().image(path)->convertToFormat(QImage::Format_ARGB32);
    image.setPixel(8, 8, qRgb(round, 0, 0));
    edit.setImage(path, image);
}

void saveOutside(EditorFixture& editor, Edit& /*edit*/, int round)
{
    editor.folder().write(u"ollerton/pebble.oi"_s,
                          "location: ollerton\nname: pebble " + QByteArray::number(round));
}

void byTheWallClock(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Iterations(20)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(liveReload, property, editProperty)->Apply(byTheWallClock);
BENCHMARK_CAPTURE(liveReload, rule, editRule)->Apply(byTheWallClock);
BENCHMARK_CAPTURE(liveReload, newSheet, addSheet)->Apply(byTheWallClock);
BENCHMARK_CAPTURE(liveReload, tile, editTile)->Apply(byTheWallClock);
BENCHMARK_CAPTURE(liveReload, pixel, editPixel)->Apply(byTheWallClock);
BENCHMARK_CAPTURE(liveReload, outsideSave, saveOutside)->Apply(byTheWallClock);

} // namespace
} // namespace ws::test
