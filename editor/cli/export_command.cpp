#include "core/engine/open_world.h"
#include "core/world/map_loader.h"
#include "editor/authoring/check/check.h"
#include "editor/authoring/ship/ship.h"
#include "editor/authoring/tiled/tmx_export.h"
#include "editor/cli/commands.h"

#include <algorithm>

namespace ws::cli {
namespace {

ExitStatus finishExport(Invocation& invocation, const Result<QStringList>& warnings, const QString& path)
{
    if (!warnings)
        return invocation.fail(warnings.error());
    for (const QString& warning : *warnings)
        invocation.warn(warning);
    invocation.out << Tr::tr("Wrote %1").arg(path) << '\n';
    return Success;
}

ExitStatus exportToTiled(Invocation& invocation, const QString& place, const QString& path)
{
    const auto world = openWorld(invocation.argument(0));
    if (!world)
        return invocation.fail(world.error());
    const Definition& definition = (*world)->definition();
    QStringList maps(definition.places().begin(), definition.places().end());
    maps.removeIf([&](const Id& id) { return definition.kind(id) != Kind::Map; });
    if (maps.isEmpty())
        return invocation.fail(Tr::tr("The world has no maps."));
    if (place.isEmpty() && maps.size() > 1)
        return invocation.misuse(Tr::tr("Choose a map with --place: %1.").arg(maps.join(u", ")));
    const Result<const TileMap*> map = findMap(**world, place.isEmpty() ? maps.first() : place);
    if (!map)
        return invocation.fail(map.error());
    return finishExport(invocation, exportTmx(State(*world), **map, path), path);
}

/// An add-on is checked as it will be played: over the game that it is for.
ExitStatus exportToPlayers(Invocation& invocation, const RuntimeTemplate* runtime, const QString& game,
                           const QString& path)
{
    const QString folder = invocation.argument(0);
    const auto world = game.isEmpty() ? openWorld(folder) : openWorld(game, {folder});
    if (!world)
        return invocation.fail(world.error());
    if (invocation.reportErrors(errorsIn(*world)) != Success)
        return invocation.fail(Tr::tr("A world with errors is not exported."));
    if (runtime != nullptr)
        return finishExport(invocation, exportStandalone(**world, *runtime, path), path);
    const auto files = openFiles(folder);
    const Status written = files ? exportPack(**files, path) : files.failure();
    return finishExport(invocation, written ? Result<QStringList>(QStringList()) : written.failure(), path);
}

} // namespace

ExitStatus runExport(Invocation& invocation)
{
    const std::vector<RuntimeTemplate> platforms = runtimes();
    QStringList targets{u"pack"_s};
    for (const RuntimeTemplate& platform : platforms)
        targets.append(platform.name);
    targets.append(u"tmx"_s);

    QCommandLineParser& parser = invocation.parser;
    parser.setApplicationDescription(
        Tr::tr("Writes a world as a pack or a standalone game, or one of its maps for Tiled."));
    invocation.addWorldArgument();
    const QCommandLineOption to(u"to"_s, Tr::tr("What to make."), targets.join(u'|'));
    const QCommandLineOption output({u"o"_s, u"output"_s},
                                    Tr::tr("The .wsp or .tmx file to write, or a game's folder or .tar.gz."),
                                    u"PATH"_s);
    const QCommandLineOption place(u"place"_s, Tr::tr("With tmx: the map to write, if there are several."),
                                   u"ID"_s);
    const QCommandLineOption addOnFor(
        u"add-on-for"_s, Tr::tr("With pack: WORLD is an add-on, and is checked over this game."), u"GAME"_s);
    parser.addOptions({to, output, place, addOnFor});
    if (const auto status = invocation.parse())
        return *status;
    const QString target = parser.value(to).toLower();
    const QString path = parser.value(output);
    if (!targets.contains(target))
        return invocation.misuse(Tr::tr("Say what to make with --to %1.").arg(targets.join(u'|')));
    if (path.isEmpty())
        return invocation.misuse(Tr::tr("Say where to write it with -o PATH."));
    if ((parser.isSet(place) && target != u"tmx") || (parser.isSet(addOnFor) && target != u"pack"))
        return invocation.misuse(Tr::tr("--place goes with --to tmx, and --add-on-for with --to pack."));

    if (target == u"tmx")
        return exportToTiled(invocation, parser.value(place), path);
    const auto platform = std::find_if(platforms.begin(), platforms.end(),
                                       [&](const RuntimeTemplate& each) { return each.name == target; });
    return exportToPlayers(invocation, platform == platforms.end() ? nullptr : &*platform,
                           parser.value(addOnFor), path);
}

} // namespace ws::cli
