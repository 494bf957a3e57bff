#include "editor/authoring/tiled/source_tileset.h"

#include "core/files/limits.h"
#include "core/tiles/image_file.h"

#include <QFileInfo>
#include <QPainter>
#include <cmath>

namespace ws::tiled {
namespace {

constexpr qint64 mostCollectionBytes = 512 << 20;

QColor transparentColor(const Element& image)
{
    const QString name = image.string("trans");
    return QColor::fromString(name.startsWith(u'#') ? name : u'#' + name);
}

/// The bytes of an `image` element's file, or those that it holds itself.
Result<QByteArray> imageBytes(const Importing& importing, const Element& image, const QString& from)
{
    if (const Element& data = image.child("data"))
        return QByteArray::fromBase64(data.text.toLatin1());
    return importing.readBytes(Importing::resolve(from, image.string("source")));
}

Result<QImage> pictureOf(const Element& image, const Result<QByteArray>& bytes, const QString& from)
{
    const QString path = image.child("data") ? from : Importing::resolve(from, image.string("source"));
    const Result<QImage> decoded = bytes ? decodeImage(path, *bytes) : bytes.failure();
    if (!decoded)
        return failureIn(path, decoded.failure());
    const QColor key = transparentColor(image);
    return key.isValid() ? withColorKey(*decoded, key.rgb())
                         : decoded->convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

SourceTileset::SourceTileset(Importing& importing, const Element& element, const QString& from)
    : m_element(element)
{
    QString path = from;
    if (element.has("source")) {
        path = Importing::resolve(from, element.string("source"));
        Result<Element> external = importing.readElement(path, u"tileset"_s);
        if (!external) {
            m_failure = external.failure();
            return;
        }
        m_element = std::move(*external);
    }
    if (const Status loaded = load(importing, path); !loaded)
        m_failure = loaded.failure();
}

Status SourceTileset::load(Importing& importing, const QString& path)
{
    for (size_t index = 0; index < m_element.children.size(); ++index) {
        if (m_element.children[index].name == u"tile")
            m_details.insert(m_element.children[index].integer("id"), index);
    }
    if (const Element& image = m_element.child("image")) {
        if (tileSize().isEmpty() || m_element.integer("margin") < 0 || m_element.integer("spacing") < 0)
            return failureIn(
                path, {Tr::tr("the tileset \"%1\" has no proper tile size").arg(name()), m_element.line});
        const Result<QByteArray> bytes = imageBytes(importing, image, path);
        const Result<QImage> picture = pictureOf(image, bytes, path);
        if (!picture)
            return picture.failure();
        m_image = *picture;
        if (bytes->startsWith("\x89PNG"))
            m_png = *bytes;
        return {};
    }

    QHash<QString, QImage> files;
    qint64 held = 0;
    for (const int tile : detailedTiles()) {
        const Element& about = details(tile);
        const Element& image = about.child("image");
        if (!image)
            continue;
        QImage& whole = files[image.string("source")];
        if (whole.isNull() || image.child("data")) {
            const Result<QImage> picture = pictureOf(image, imageBytes(importing, image, path), path);
            if (!picture)
                importing.warn(Tr::tr("A tile of \"%1\" is left out. %2").arg(name(), picture.error()));
            whole = picture.valueOr({});
            held += whole.sizeInBytes();
        }
        const QRect part = whole.rect() & QRect(about.integer("x"), about.integer("y"),
                                                about.integer("width", whole.width()),
                                                about.integer("height", whole.height()));
        held += part == whole.rect() ? 0 : qint64(part.width()) * part.height() * 4;
        if (held > mostCollectionBytes)
            return failureIn(path, {Tr::tr("the images of \"%1\" are past the limit of %2 MB")
                                        .arg(name(), QString::number(mostCollectionBytes >> 20))});
        if (!part.isEmpty())
            m_collection.insert(tile, part == whole.rect() ? whole : whole.copy(part));
    }
    return {};
}

QString SourceTileset::name() const
{
    const QString stated = m_element.string("name");
    return stated.isEmpty() ? QFileInfo(m_element.string("source")).completeBaseName() : stated;
}

const Element& SourceTileset::details(int tile) const
{
    static const Element none;
    return m_details.contains(tile) ? m_element.children[m_details[tile]] : none;
}

QSize SourceTileset::tileSize() const
{
    return {m_element.integer("tilewidth"), m_element.integer("tileheight")};
}

QSize SourceTileset::gridSize() const
{
    const int spacing = m_element.integer("spacing");
    const auto count = [&](int pixels, int tile) {
        return std::max(0, (pixels - m_element.integer("margin") + spacing) / (tile + spacing));
    };
    return {count(m_image.width(), tileSize().width()), count(m_image.height(), tileSize().height())};
}

QPoint SourceTileset::offset() const
{
    const Element& offset = m_element.child("tileoffset");
    return {offset.integer("x"), offset.integer("y")};
}

QImage SourceTileset::image(int tile) const
{
    if (m_image.isNull())
        return m_collection.value(tile);
    const QSize grid = gridSize();
    if (tile < 0 || tile >= grid.width() * grid.height())
        return {};
    const int margin = m_element.integer("margin");
    const int spacing = m_element.integer("spacing");
    const QSize step = tileSize() + QSize(spacing, spacing);
    return m_image.copy(
        {QPoint(margin + tile % grid.width() * step.width(), margin + tile / grid.width() * step.height()),
         tileSize()});
}

std::optional<int> SourceTileset::Grid::numberOf(int tile) const
{
    const int number = numbers ? numbers->value(tile, -1) : tile;
    return number >= 0 && number < count ? std::optional(number) : std::nullopt;
}

Result<SourceTileset::Grid> SourceTileset::grid(int side) const
{
    Grid grid{.tileset = {.tileSize = side}};
    const QSize cell(side, side);
    if (!offset().isNull())
        return grid;
    if (!m_image.isNull() && tileSize() == cell) {
        grid.count = gridSize().width() * gridSize().height();
        grid.tileset.columns = gridSize().width();
        grid.tileset.margin = m_element.integer("margin");
        grid.tileset.spacing = m_element.integer("spacing");
        if (!m_png.isEmpty())
            grid.tileset.colorKey = transparentColor(m_element.child("image"));
        grid.png = m_png.isEmpty() ? encodeImage(u".png"_s, m_image).valueOr({}) : m_png;
        return grid;
    }
    QList<int> tiles = m_collection.keys();
    tiles.removeIf([&](int tile) { return m_collection[tile].size() != cell; });
    if (tiles.isEmpty())
        return grid;
    const auto packed =
        packTiles(tiles.size(), side, [&](qsizetype index) { return m_collection[tiles[index]]; });
    if (!packed)
        return packed.failure();
    std::tie(grid.png, grid.tileset.columns) = *packed;
    grid.numbers.emplace();
    for (const int tile : std::as_const(tiles))
        grid.numbers->insert(tile, grid.count++);
    return grid;
}

Result<std::pair<QByteArray, int>> packTiles(qsizetype count, int tileSize,
                                             const std::function<QImage(qsizetype)>& tile)
{
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    if (qint64(columns) * tileSize > limits::imageSide)
        return Failure{Tr::tr("%1 tiles would make a tileset past the image size limit of %2 by %2")
                           .arg(count)
                           .arg(limits::imageSide)};
    const auto rows = static_cast<int>((count + columns - 1) / columns);
    QImage image(columns * tileSize, rows * tileSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    for (int index = 0; index < count; ++index)
        painter.drawImage(QPoint(index % columns, index / columns) * tileSize, tile(index));
    painter.end();
    const Result<QByteArray> png = encodeImage(u".png"_s, image);
    if (!png)
        return png.failure();
    return std::pair(*png, columns);
}

} // namespace ws::tiled
