#include "tests/fuzz/targets.h"

#include "core/files/text_file.h"
#include "core/pack/pack.h"
#include "core/parser/interpreter.h"
#include "core/rules/parse.h"
#include "core/rules/write.h"
#include "core/save/save.h"
#include "core/sheet/sheet_edit.h"
#include "core/tiles/csv_layer.h"
#include "core/tiles/image_file.h"
#include "core/tiles/pcx.h"
#include "editor/authoring/check/check.h"
#include "editor/authoring/tiled/tiled_import.h"
#include "editor/authoring/trizbort/trizbort.h"
#include "tests/support/fixtures.h"
#include "tests/support/pictures.h"

#include <algorithm>

namespace ws::test {
namespace {

const QByteArray stageSheets = R"(
id: yard
base: map
map: yard.csv
tiles: tiles.png
exit.north: hall
id: hall
base: room
dark: yes
exit.south: yard 1 1
exit.down: hatch
id: cellar
base: room
id: hatch
base: door
between: hall, cellar
locked: yes
key: key
id: player
base: player
location: yard
x: 1
y: 1
id: chest
name: sea chest
base: container
holds: in, on
openable: yes
location: yard
x: 2
y: 1
id: key
name: brass key
location: chest
id: lamp
name: brass lamp
light: yes
switchable: yes
location: player
id: rope
tieable: yes
location: chest
relation: tied
id: coin
id: miller
base: npc
location: yard
x: 3
y: 3
schedule: 08:02 hall
on.talk:
    choice Ask for a coin
        spawn coin to player
    choice Leave
)";

std::shared_ptr<World> stage(const QByteArray& moreSheets = {})
{
    static const QByteArray tiles = tilesetPng({2, 1});
    return worldOf({{u"stage.oi"_s, stageSheets},
                    {u"more.oi"_s, moreSheets},
                    {u"tiles.png"_s, tiles},
                    {u"yard.csv"_s, "0,0,0,0,0\n0,0,0,0,0\n0,0,1,0,0\n0,0,0,0,0\n"}});
}

bool undoesToWhereItBegan(Game& game, const QStringList& lines)
{
    const Overlay before = game.state().overlay();
    Interpreter interpreter(game);
    for (const QString& line : lines) {
        interpreter.submit(line);
        transcriptOf(game.state(), game.takeEvents());
    }
    while (game.undo()) {
    }
    return game.state().overlay() == before;
}

bool playsAndUndoes(const std::shared_ptr<World>& world, const QStringList& lines)
{
    Game game(world, Timing::Turns);
    game.start(1);
    return undoesToWhereItBegan(game, lines);
}

bool fuzzSheets(const QByteArray& bytes)
{
    const Result<TextFile> file = decodeText(bytes);
    if (!file)
        return true;
    const auto world = stage(bytes);
    checkWorld(world);
    const SheetFile sheets = parseSheets(u"a.oi"_s, file->text);
    if (!sheets.sheets.empty()) {
        const SheetFile edited =
            parseSheets(u"a.oi"_s, withProperty(file->text, 0, u"name"_s, u"one\ntwo"_s));
        const Property* name =
            edited.sheets.size() == sheets.sheets.size() ? edited.sheets[0].find(u"name") : nullptr;
        if (!name || name->value != u"one\ntwo")
            return false;
    }
    return encodeText(*file) == bytes && playsAndUndoes(world, {u"take all"_s, u"n"_s, u"i"_s});
}

qsizetype filledLines(QStringView text)
{
    return std::ranges::count_if(splitLines(text),
                                 [](QStringView line) { return !line.trimmed().isEmpty(); });
}

bool fuzzRules(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const rules::Rule rule = rules::parseRule(text);
    const QString written = rules::writeRule(rule.statements);
    const QString again = rules::writeRule(rules::parseRule(written).statements);
    // Writing mends a faulty indentation, and a sheet keeps no blank line at a value's end.
    const bool isStable = rule.errors.empty() ? again.trimmed() == written.trimmed()
                                              : filledLines(written) == filledLines(text);
    const auto world = stage(writeSheet({{u"patch"_s, u"lamp"_s}, {u"on.use"_s, text}}).toUtf8());
    checkRule(*world, u"lamp"_s, u"on.use"_s, text);
    return isStable && playsAndUndoes(world, {u"use lamp"_s, u"1"_s});
}

bool fuzzCommands(const QByteArray& bytes)
{
    static const auto world = stage();
    return playsAndUndoes(world, QString::fromUtf8(bytes).split(u'\n'));
}

bool fuzzSaves(const QByteArray& bytes)
{
    static const auto world = stage();
    const Result<SaveData> save = decodeSave(u"game.si"_s, bytes);
    const Result<FittedSave> fitted = save ? fitSave(world, *save) : save.failure();
    if (!fitted)
        return true;
    Game game(world, Timing::Turns);
    game.resume(fitted->overlay);
    const SaveData again = saveDataOf(*world, game.overlayToSave(), *fitted);
    return decodeSave(u"game.si"_s, encodeSave(again)).valueOr({}) == again &&
           undoesToWhereItBegan(game, {u"1"_s, u"look"_s, u"take all"_s, u"n"_s});
}

bool fuzzCsv(const QByteArray& bytes)
{
    Result<LayerFile> layer = decodeCsvLayer(bytes);
    if (!layer)
        return true;
    layer->form.original.reset();
    const Result<LayerFile> again = decodeCsvLayer(encodeCsvLayer(*layer));
    return again && again->cells == layer->cells;
}

bool fuzzPcx(const QByteArray& bytes)
{
    const Result<QImage> image = decodeImage(u"a.pcx"_s, bytes);
    if (!image || !pcxSize(bytes))
        return true;
    const Result<QImage> again = decodePcx(encodePcx(*image));
    return again && largestDifference(*image, *again) == 0;
}

bool loadsInsideItsWorld(const Result<Imported>& imported)
{
    return !imported || (std::all_of(imported->files.keyBegin(), imported->files.keyEnd(),
                                     [](const QString& path) { return isWorldPath(path); }) &&
                         !hasErrors(worldOf(imported->files)->definition().diagnostics()));
}

bool fuzzTiled(const QByteArray& bytes)
{
    static const auto world = worldOf(Files());
    static const QByteArray tiles = tilesetPng({2, 2});
    const QString name = bytes.startsWith('{') ? u"map.tmj"_s : u"map.tmx"_s;
    return loadsInsideItsWorld(importTiled(name, *world, {}, [&](const QString& path) -> Result<QByteArray> {
        return hasExtension(path, u".png") ? tiles : bytes;
    }));
}

bool fuzzTrizbort(const QByteArray& bytes)
{
    static const auto world = worldOf(Files());
    return loadsInsideItsWorld(importTrizbort(bytes, u"map"_s, *world));
}

bool fuzzPacks(const QByteArray& bytes)
{
    const Result<EditedSource> pack = decodePack(bytes);
    return !pack || std::ranges::all_of(pack->list(), [&](const QString& path) {
        return isWorldPath(path) && pack->read(path);
    });
}

} // namespace

QMap<QString, FuzzTarget> fuzzTargets()
{
    return {{u"sheets"_s, fuzzSheets}, {u"rules"_s, fuzzRules},       {u"commands"_s, fuzzCommands},
            {u"saves"_s, fuzzSaves},   {u"csv"_s, fuzzCsv},           {u"pcx"_s, fuzzPcx},
            {u"tiled"_s, fuzzTiled},   {u"trizbort"_s, fuzzTrizbort}, {u"packs"_s, fuzzPacks}};
}

} // namespace ws::test
