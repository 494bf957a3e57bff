#include "core/engine/open_world.h"

#include "core/files/folder_source.h"
#include "core/pack/add_ons.h"
#include "core/pack/pack.h"

#include <QDir>
#include <QFileInfo>

namespace ws {
namespace {

Result<std::shared_ptr<const FileSource>> openFolderOrPack(const QString& path)
{
    const QFileInfo info(path);
    if (info.isDir())
        return std::shared_ptr<const FileSource>(std::make_shared<FolderSource>(path));
    if (!info.exists())
        return Failure{Tr::tr("There is no folder or pack %1.").arg(path)};
    if (!info.isFile() || hasExtension(path, u".oi"))
        return Failure{Tr::tr("%1 is not a world: give a world's folder or a .wsp pack.").arg(path)};
    Result<EditedSource> pack = readPack(path);
    if (!pack)
        return pack.failure();
    return std::shared_ptr<const FileSource>(std::make_shared<EditedSource>(std::move(*pack)));
}

} // namespace

Result<std::shared_ptr<const FileSource>> openFiles(const QString& path, const QStringList& addOns)
{
    Result<std::shared_ptr<const FileSource>> world = openFolderOrPack(path);
    if (!world || addOns.isEmpty())
        return world;
    auto layered = std::make_shared<AddOnSource>(*world);
    for (const QString& addOn : addOns) {
        const Result<std::shared_ptr<const FileSource>> files = openFolderOrPack(addOn);
        if (!files)
            return Failure{Tr::tr("An add-on cannot be loaded. %1").arg(files.error())};
        const QFileInfo info(QDir::cleanPath(QFileInfo(addOn).absoluteFilePath()));
        layered->add(info.isDir() ? info.fileName() : info.completeBaseName(), *files);
    }
    return std::shared_ptr<const FileSource>(layered);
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
    auto world = std::make_shared<World>(files, shippedBehaviours().bases(), [&](qint64 done, qint64 total) {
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
