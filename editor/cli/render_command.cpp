#include "core/engine/open_world.h"
#include "core/files/atomic_write.h"
#include "core/files/limits.h"
#include "core/render/renderer.h"
#include "core/tiles/image_file.h"
#include "core/world/map_loader.h"
#include "editor/cli/commands.h"

#include <QPainter>

namespace ws::cli {
namespace {

constexpr qint64 mostRenderedPixels = 16384LL * 16384;
constexpr qint64 longestRenderedSide = 32767;

std::optional<QRect> parseRegion(const QString& text)
{
    QList<int> numbers;
    for (const QString& part : text.split(u',')) {
        bool isNumber = false;
        numbers.append(part.toInt(&isNumber));
        if (!isNumber || numbers.last() < -limits::coordinate || numbers.last() > limits::coordinate)
            return std::nullopt;
    }
    if (numbers.size() != 4 || numbers[2] < 1 || numbers[3] < 1)
        return std::nullopt;
    return QRect(numbers[0], numbers[1], numbers[2], numbers[3]);
}

Result<QImage> renderTiles(const State& state, const TileMap& map, const QRect& tiles, bool showObjects)
{
    if (tiles.isEmpty())
        return Failure{Tr::tr("%1 has no layer that can be read; `worldsheet check` tells why.").arg(map.id)};
    const qint64 width = qint64(tiles.width()) * map.tileSize;
    const qint64 height = qint64(tiles.height()) * map.tileSize;
    QImage image;
    if (std::max(width, height) <= longestRenderedSide && width * height <= mostRenderedPixels)
        image =
            QImage(static_cast<int>(width), static_cast<int>(height), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        return Failure{Tr::tr("The picture would be %1 by %2 pixels, past the size limit of 16384 by 16384. "
                              "Choose a part with --region.")
                           .arg(width)
                           .arg(height)};
    }
    image.fill(0);
    QPainter painter(&image);
    Renderer(shippedBehaviours())
        .draw(painter, state,
              {.place = map.id,
               .origin = QPointF(tiles.topLeft()) * map.tileSize,
               .size = image.size(),
               .showObjects = showObjects});
    painter.end();
    return image;
}

} // namespace

ExitStatus runRender(Invocation& invocation)
{
    QCommandLineParser& parser = invocation.parser;
    parser.setApplicationDescription(
        Tr::tr("Draws a map as the player shows it in daylight, at its own size."));
    invocation.addWorldArgument();
    invocation.addArgument(u"PLACE"_s, Tr::tr("The id of a map."));
    const QCommandLineOption output({u"o"_s, u"output"_s}, Tr::tr("The picture to write."), u"FILE.png"_s);
    const QCommandLineOption tilesOnly(u"tiles-only"_s, Tr::tr("Leave out the objects."));
    const QCommandLineOption region(u"region"_s, Tr::tr("Draw only these tiles."), u"X,Y,W,H"_s);
    parser.addOptions({output, tilesOnly, region});
    invocation.addSaveOption();
    if (const auto status = invocation.parse())
        return *status;
    const QString path = parser.value(output);
    if (path.isEmpty())
        return invocation.misuse(Tr::tr("Name the picture to write with -o FILE.png."));
    const std::optional<QRect> tiles = parseRegion(parser.value(region));
    if (parser.isSet(region) && !tiles)
        return invocation.misuse(Tr::tr("--region takes X,Y,W,H in tiles, such as 10,4,20,15."));

    const auto world = openWorld(invocation.argument(0));
    if (!world)
        return invocation.fail(world.error());
    const Result<State> state = invocation.stateOf(*world);
    if (!state)
        return invocation.fail(state.error());
    const Result<const TileMap*> map = findMap(**world, invocation.argument(1));
    if (!map)
        return invocation.fail(map.error());
    const Result<QImage> image =
        renderTiles(*state, **map, tiles.value_or((*map)->bounds()), !parser.isSet(tilesOnly));
    if (!image)
        return invocation.fail(image.error());
    const Result<QByteArray> bytes = encodeImage(hasExtension(path, u".pcx") ? path : u".png"_s, *image);
    const Status written = bytes ? writeAtomically(path, *bytes) : bytes.failure();
    if (!written)
        return invocation.fail(written.error());
    return invocation.reportErrors(unreadableFiles(**world, **map));
}

} // namespace ws::cli
