#include "core/engine/open_world.h"

#include "core/files/folder_source.h"

#include <QFileInfo>

namespace ws {

Result<std::shared_ptr<const FileSource>> openFiles(const QString& path, const QStringList& /*addOns*/)
{
    if (!QFileInfo(path).isDir())
        return Failure{Tr::tr("%1 is not a world's folder.").arg(path)};
    return std::shared_ptr<const FileSource>(std::make_shared<FolderSource>(path));
}

Result<std::shared_ptr<World>> openWorld(const QString& path, const QStringList& addOns)
{
    const auto files = openFiles(path, addOns);
    if (!files)
        return files.failure();
    return loadWorld(*files, path);
}

Result<std::shared_ptr<World>> loadWorld(const std::shared_ptr<const FileSource>& files, const QString& path,
                                         const Progress& progress)
{
    bool cancelled = false;
    auto world = std::make_shared<World>(files, standardBases(), [&](qint64 done, qint64 total) {
        cancelled = cancelled || (progress && !progress(done, total));
        return !cancelled;
    });
    if (cancelled)
        return Failure{Tr::tr("Opening %1 was cancelled.").arg(path)};
    if (world->definition().files().empty())
        return Failure{Tr::tr("%1 is not a world: it holds no sheets (*.oi).").arg(path)};
    const Stated format = world->definition().stated(gameId, u"format");
    if (format && format.property->value.toLongLong() > formatVersion) {
        return Failure{Diagnostic{
            Severity::Error, format.where(),
            Tr::tr("this world is of format %1, and needs a newer Worldsheet").arg(format.property->value)}
                           .toString()};
    }
    return world;
}

} // namespace ws
