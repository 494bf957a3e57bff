#include "editor/authoring/ship/ship.h"

#include "core/files/atomic_write.h"
#include "core/render/renderer.h"
#include "core/render/sprites.h"
#include "core/tiles/image_file.h"
#include "editor/authoring/ship/pack_writer.h"

#include <QDir>
#include <QPainter>

namespace ws {
namespace {

constexpr int shippedIconSide = 128;

/// The game's own, or else its player.
QImage iconOf(const World& world)
{
    const QString path = world.findFile(gameId, u"icon", world.definition().value(gameId, u"icon"));
    if (const Result<QImage> image = path.isEmpty() ? Failure() : world.assets().image(path))
        return withTransparency(path, *image);
    const State state({std::shared_ptr<void>(), &world});
    const QImage player = Renderer().spriteOf(state, state.player());
    return player.isNull() ? markerImage(Kind::Player, shippedIconSide) : player;
}

QByteArray squareIcon(const QImage& image)
{
    const bool shrinks = std::max(image.width(), image.height()) > shippedIconSide;
    const QImage scaled = image.scaled(shippedIconSide, shippedIconSide, Qt::KeepAspectRatio,
                                       shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
    QImage square(shippedIconSide, shippedIconSide, QImage::Format_ARGB32_Premultiplied);
    square.fill(0);
    QPainter(&square).drawImage((shippedIconSide - scaled.width()) / 2,
                                (shippedIconSide - scaled.height()) / 2, scaled);
    return encodeImage(u".png"_s, square).valueOr({});
}

/// Reports a stage of the work as that part of the whole, from `first` to `last` per cent.
Progress stageOf(const Progress& whole, qint64 first, qint64 last)
{
    if (!whole)
        return {};
    return [=](qint64 done, qint64 total) {
        return whole(first + (last - first) * done / std::max<qint64>(1, total), 100);
    };
}

} // namespace

Status exportPack(const FileSource& files, const QString& path, const Progress& progress)
{
    if (QFileInfo(path).isDir())
        return Failure{
            Tr::tr("%1 is a folder; name the .wsp file to write.").arg(QDir::toNativeSeparators(path))};
    const Result<QByteArray> pack = encodePack(files, progress);
    return pack ? writeAtomically(path, *pack) : pack.failure();
}

Result<QStringList> exportStandalone(const World& world, const RuntimeTemplate& runtime, const QString& path,
                                     const Progress& progress)
{
    if (const Status usable = checkBundlePath(path); !usable)
        return usable.failure();
    const Result<QByteArray> pack = encodePack(world.files(), stageOf(progress, 0, 10));
    if (!pack)
        return pack.failure();
    const auto setting = [&](QStringView name) {
        return world.definition().value(gameId, name).simplified();
    };
    const QString name = world.definition().stated(gameId, u"name")
                             ? setting(u"name")
                             : QFileInfo(QDir::cleanPath(path)).baseName();
    const Result<Standalone> game =
        runtime.assemble({name, setting(u"author"), setting(u"version"), *pack, squareIcon(iconOf(world))});
    if (!game)
        return game.failure();
    if (const Status written = writeBundle(game->files, path, stageOf(progress, 20, 100)); !written)
        return written.failure();
    return game->warnings;
}

} // namespace ws
