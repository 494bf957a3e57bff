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
    auto world = std::make_shared<World>(*files);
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
