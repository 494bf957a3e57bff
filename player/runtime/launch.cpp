#include "player/runtime/launch.h"

#include "core/engine/open_world.h"

#include <QDir>

namespace ws {

Launch withWorldFound(Launch launch, const QString& programFolder)
{
    if (!launch.world.isEmpty())
        return launch;
    const QFileInfoList packs = QDir(programFolder).entryInfoList({u"*.wsp"_s}, QDir::Files, QDir::Name);
    if (!packs.isEmpty()) {
        launch.world = packs.first().filePath();
        launch.onTitleScreen = true;
    } else if (!QDir::current().entryList({u"*.oi"_s}, QDir::Files).isEmpty()) {
        launch.world = QDir::currentPath();
    }
    return launch;
}

QStringList addOnsOf(const Launch& launch)
{
    const QFileInfo game(QDir::cleanPath(QFileInfo(launch.world).absoluteFilePath()));
    const QString name = u"add-ons"_s;
    QFileInfoList found =
        QDir(game.dir().filePath(name))
            .entryInfoList({u"*.wsp"_s}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot, QDir::Name);
    // Within a world's folder, add-ons that are folders load with the rest of it.
    if (const QFileInfo within(QDir(game.filePath()), name); game.isDir() && !within.isSymLink())
        found +=
            QDir(within.filePath()).entryInfoList({u"*.wsp"_s}, QDir::Files | QDir::NoSymLinks, QDir::Name);
    for (const QString& path : launch.addOns)
        found.append(QFileInfo(path));

    QStringList paths;
    QStringList seen = {game.canonicalFilePath()};
    for (const QFileInfo& addOn : found) {
        if (addOn.exists() && seen.contains(addOn.canonicalFilePath()))
            continue;
        seen.append(addOn.canonicalFilePath());
        paths.append(addOn.filePath());
    }
    return paths;
}

Result<std::unique_ptr<Session>> openSession(const Launch& launch)
{
    const Result<std::shared_ptr<World>> opened = openWorld(launch.world, addOnsOf(launch));
    if (!opened)
        return opened.failure();
    const std::shared_ptr<World>& world = *opened;
    SaveStore store = launch.save.isEmpty() ? SaveStore::usual(launch.world, *world)
                                            : SaveStore(launch.save, dataFolderOf(launch.world, *world));
    const Timing timing = launch.inTerminal ? Timing::Turns : timingOf(world->definition());
    return std::make_unique<Session>(world, timing, std::move(store), launch.seed);
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace ws
