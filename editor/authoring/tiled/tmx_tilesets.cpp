#include "editor/authoring/tiled/tmx_tilesets.h"

#include "core/files/limits.h"
#include "core/sheet/values.h"
#include "core/tiles/image_file.h"

#include <QFileInfo>
#include <QPainter>
#include <array>

namespace ws::tiled {

void startElement(QXmlStreamWriter& xml, const char* name,
                  std::initializer_list<std::pair<const char*, QVariant>> attributes)
{
    xml.writeStartElement(QString::fromLatin1(name));
    for (const auto& [attribute, value] : attributes) {
        // XML cannot hold these, even escaped.
        QString text = value.toString();
        std::replace_if(
            text.begin(), text.end(),
            [](QChar c) { return (c < u' ' && c != u'\n' && c != u'\t') || c.unicode() >= 0xFFFE; },
            QChar(u' '));
        xml.writeAttribute(QString::fromLatin1(attribute), text);
    }
}

void writeEmpty(QXmlStreamWriter& xml, const char* name,
                std::initializer_list<std::pair<const char*, QVariant>> attributes)
{
    startElement(xml, name, attributes);
    xml.writeEndElement();
}

std::optional<int> TmxTilesets::Written::idOf(int tile) const
{
    if (columns == 0 || tile % columns >= grid.width() || tile / columns >= grid.height())
        return std::nullopt;
    return tile / columns * grid.width() + tile % columns;
}

TmxTilesets::TmxTilesets(QXmlStreamWriter& xml, const Assets& assets, const TileMap& map, QString folder)
    : m_xml(xml), m_assets(assets), m_map(map), m_folder(std::move(folder))
{
}

Status TmxTilesets::writeTilesets()
{
    for (const TileMap::TilesetUse& use : m_map.tilesets) {
        const Tileset& tileset = use.tileset;
        const QImage keyed = m_pictures.picture(m_assets, tileset.imagePath, false, tileset.colorKey);
        Written written{.grid = tileset.gridOf(keyed.size())};
        if (qint64(std::max(written.grid.width(), written.grid.height())) * m_map.tileSize >
            limits::imageSide)
            return Failure{Tr::tr("At the map's tile size, %1 would be past the image size limit.")
                               .arg(tileset.imagePath)};
        if (!written.grid.isEmpty()) {
            written.columns = tileset.columns > 0 ? tileset.columns : written.grid.width();
            written.first = writeTileset(tileset, written, false);
            // In the lowest layer a PCX has no transparent colour, which Tiled can only show with a second
            // image.
            const bool isAlike =
                keyed == m_pictures.picture(m_assets, tileset.imagePath, true, tileset.colorKey);
            written.firstInLowest = isAlike ? written.first : writeTileset(tileset, written, true);
        }
        m_written.push_back(written);
    }
    return {};
}

quint32 TmxTilesets::writeTileset(const Tileset& tileset, const Written& written, bool isLowest)
{
    const int side = m_map.tileSize;
    const int count = written.grid.width() * written.grid.height();
    QImage image(written.grid * side, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    for (int index = 0; index < count; ++index) {
        const QPoint at(index % written.grid.width(), index / written.grid.width());
        const QImage tile = m_pictures.tile(m_assets, tileset, at.y() * written.columns + at.x(), isLowest);
        if (at.x() < written.columns && !tile.isNull())
            painter.drawImage(at * side, resizedImage(tile, {side, side}));
    }
    painter.end();

    const QString stem =
        tileset.sheet.isEmpty() ? idFromName(QFileInfo(tileset.imagePath).completeBaseName()) : tileset.sheet;
    const QString name = isLowest ? stem + u"-opaque"_s : stem;
    startElement(m_xml, "tileset",
                 {{"firstgid", m_nextGid},
                  {"name", name},
                  {"tilewidth", side},
                  {"tileheight", side},
                  {"tilecount", count},
                  {"columns", written.grid.width()}});
    writeImage(name, image);
    writeTiles(tileset, written);
    if (!tileset.terrains.isEmpty()) {
        startElement(m_xml, "wangsets");
        for (const Terrain& terrain : tileset.terrains)
            writeTerrain(terrain, written);
        m_xml.writeEndElement();
    }
    m_xml.writeEndElement();
    return std::exchange(m_nextGid, m_nextGid + count);
}

void TmxTilesets::writeTiles(const Tileset& tileset, const Written& written)
{
    const int across = written.grid.width();
    for (int id = 0; id < across * written.grid.height(); ++id) {
        const int tile = id / across * written.columns + id % across;
        const bool isSolid = tileset.solid.contains(tile);
        if (id % across >= written.columns || (!isSolid && !tileset.animations.contains(tile)))
            continue;
        startElement(m_xml, "tile", {{"id", id}});
        if (isSolid) {
            startElement(m_xml, "properties");
            writeEmpty(m_xml, "property", {{"name", u"solid"_s}, {"type", u"bool"_s}, {"value", true}});
            m_xml.writeEndElement();
        }
        if (tileset.animations.contains(tile)) {
            startElement(m_xml, "animation");
            for (const AnimationFrame& frame : tileset.animations[tile])
                writeEmpty(
                    m_xml, "frame",
                    {{"tileid", written.idOf(frame.tile).value_or(id)}, {"duration", frame.milliseconds}});
            m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
    }
}

void TmxTilesets::writeTerrain(const Terrain& terrain, const Written& written)
{
    // The bit of a corner mask for each of Tiled's positions, clockwise from the top edge.
    constexpr std::array cornerBits{0, 2, 0, 4, 0, 8, 0, 1};
    const bool isCorner = terrain.type == Terrain::Type::Corner;
    startElement(m_xml, "wangset",
                 {{"name", terrain.name}, {"type", isCorner ? u"corner"_s : u"mixed"_s}, {"tile", -1}});
    writeEmpty(m_xml, "wangcolor",
               {{"name", terrain.name}, {"color", u"#ff0000"_s}, {"tile", -1}, {"probability", 1}});
    for (const Terrain::Piece& piece : terrain.pieces) {
        QStringList colors;
        for (int position = 0; position < 8; ++position)
            colors.append((piece.mask & (isCorner ? cornerBits[position] : 1 << position)) != 0 ? u"1"_s
                                                                                                : u"0"_s);
        if (const std::optional<int> id = written.idOf(piece.tile))
            writeEmpty(m_xml, "wangtile", {{"tileid", *id}, {"wangid", colors.join(u',')}});
    }
    m_xml.writeEndElement();
}

void TmxTilesets::writeImage(const QString& name, const QImage& image)
{
    const QString stem = m_folder + u'/' + name;
    const QString path =
        (m_images.contains(stem + u".png"_s) ? stem + u'.' + QString::number(m_images.size()) : stem) +
        u".png"_s;
    m_images.insert(path, encodeImage(path, image).valueOr({}));
    writeEmpty(m_xml, "image", {{"source", path}, {"width", image.width()}, {"height", image.height()}});
}

quint32 TmxTilesets::writeCollection(const QList<QImage>& images)
{
    if (images.isEmpty())
        return m_nextGid;
    QSize largest;
    for (const QImage& image : images)
        largest = largest.expandedTo(image.size());
    startElement(m_xml, "tileset",
                 {{"firstgid", m_nextGid},
                  {"name", u"sprites"_s},
                  {"tilewidth", largest.width()},
                  {"tileheight", largest.height()},
                  {"tilecount", static_cast<int>(images.size())},
                  {"columns", 0}});
    for (int index = 0; index < images.size(); ++index) {
        startElement(m_xml, "tile", {{"id", index}});
        writeImage(u"sprite-%1"_s.arg(index), images[index]);
        m_xml.writeEndElement();
    }
    m_xml.writeEndElement();
    return m_nextGid;
}

quint32 TmxTilesets::gidOf(Cell cell, bool isLowest) const
{
    const TileMap::TilesetUse* use = cell == emptyCell ? nullptr : m_map.tilesetFor(tileNumber(cell));
    if (use == nullptr)
        return 0;
    const Written& written = m_written[use - m_map.tilesets.data()];
    const std::optional<int> id = written.idOf(tileNumber(cell) - use->first);
    return id ? ((isLowest ? written.firstInLowest : written.first) + *id) | (cell & flipBits) : 0;
}

} // namespace ws::tiled
