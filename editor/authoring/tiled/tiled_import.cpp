#include "editor/authoring/tiled/tiled_import.h"

#include "core/files/limits.h"
#include "core/tiles/layer_file.h"
#include "editor/authoring/tiled/layer_cutter.h"
#include "editor/authoring/tiled/objects.h"

#include <QFileInfo>
#include <algorithm>

namespace ws::tiled {
namespace {

constexpr int largestImportedTile = 2048;
/// Of all layers together, which are held in memory at once.
constexpr qint64 mostImportedCells = 2LL * limits::mapSide * limits::mapSide;

Status checkScope(const Element& map)
{
    const QString orientation = map.string("orientation");
    if (!orientation.isEmpty() && orientation != u"orthogonal") {
        const QString kind = orientation == u"staggered" ? Tr::tr("staggered isometric") : orientation;
        return Failure{Tr::tr("this map is %1, and only orthogonal maps can be imported").arg(kind),
                       map.line};
    }
    const QSize tile(map.integer("tilewidth"), map.integer("tileheight"));
    if (tile.width() != tile.height())
        return Failure{
            Tr::tr("this map's tiles are non-square (%1 by %2 pixels), and only square tiles can be imported")
                .arg(tile.width())
                .arg(tile.height()),
            map.line};
    if (tile.isEmpty() || tile.width() > largestImportedTile)
        return Failure{
            Tr::tr("the tile size must be from 1 to the limit of %1 pixels").arg(largestImportedTile),
            map.line};
    return {};
}

class MapImporter {
public:
    MapImporter(Importing& importing, const Element& map, QString path)
        : m_importing(importing), m_map(map), m_path(std::move(path)),
          m_tiles(importing, map.integer("tilewidth")), m_layers(flattenLayers(importing, map))
    {
    }

    Status run()
    {
        if (const Status read = readCells(); !read)
            return failureIn(m_path, read.failure());
        if (Status added = m_tiles.addTilesets(m_map, m_path, gidsOfSolidLayers()); !added)
            return added;
        if (const Status added = addLayers(); !added)
            return failureIn(m_path, added.failure());
        if (m_map.has("backgroundcolor"))
            m_importing.warn(Tr::tr("The map's background colour is left out."));

        // A map that was exported from here has its origin as a property.
        const auto isOrigin = [](const auto& property) {
            return property.first == u"origin" && parsePoint(property.second);
        };
        QPoint shift;
        for (const auto& property : customProperties(m_importing, {&m_map}, {})) {
            if (isOrigin(property) && checkMapSize(m_bounds.translated(*parsePoint(property.second))))
                shift = *parsePoint(property.second);
        }
        Result<MapObjects> objects = importObjects(m_importing, m_tiles, m_layers, m_path, m_bounds, shift);
        if (!objects)
            return objects.failure();
        Draft place{m_importing.place(),
                    {},
                    sheet(m_bounds.topLeft() + shift),
                    customProperties(m_importing, {&m_map}, objects->ids)};
        place.custom.removeIf(isOrigin);
        objects->drafts.push_back(std::move(place));
        addDrafts(m_importing, std::move(objects->drafts));
        return {};
    }

private:
    Status readCells()
    {
        const QRect declared(0, 0, std::max(0, m_map.integer("width")), std::max(0, m_map.integer("height")));
        const bool isInfinite = m_map.flag("infinite");
        QRect tiles = isInfinite ? QRect() : declared;
        for (const SourceLayer& layer : m_layers) {
            if (!layer.holdsTiles())
                continue;
            Result<LayerCells> cells = readLayerCells(*layer.element);
            if (!cells)
                return cells.failure();
            if (isInfinite)
                tiles |= cells->area();
            m_cells.push_back(std::move(*cells));
            const QRect all = tiles | m_cells.back().area();
            if (qint64(all.width()) * all.height() > mostImportedCells / static_cast<qint64>(m_cells.size()))
                return Failure{Tr::tr("the layers together are past the limit of %1 million cells")
                                   .arg(mostImportedCells / 1'000'000)};
        }
        if (tiles.isEmpty())
            tiles = {{0, 0}, declared.size().expandedTo({1, 1})};
        m_bounds = tiles;
        for (const SourceLayer& layer : m_layers) {
            if (layer.holdsTiles())
                m_bounds |= QRectF(tiles)
                                .translated(QPointF(layer.offset.toPoint()) / m_tiles.tileSize())
                                .toAlignedRect();
        }
        if (const Status fits = checkMapSize(m_bounds); !fits)
            return Failure{Tr::tr("the map cannot be imported: %1").arg(fits.error()), m_map.line};
        return {};
    }

    /// Here a tile is solid, and not a layer, so one that also lies in another layer cannot be.
    QSet<int> gidsOfSolidLayers()
    {
        if (std::none_of(m_layers.begin(), m_layers.end(), std::mem_fn(&SourceLayer::isSolid)))
            return {};
        QSet<int> solid;
        QSet<int> others;
        auto cells = m_cells.cbegin();
        for (const SourceLayer& layer : m_layers) {
            if (layer.holdsTiles())
                (layer.isSolid() ? solid : others) += (cells++)->distinctGids();
        }
        if (solid.intersects(others))
            m_importing.warn(Tr::tr("Tiles that lie both in a solid layer and in another are not solid."));
        return solid - others;
    }

    QString addLayerFile(const QString& name, const TileLayer& cells)
    {
        return m_importing.addFile(name.trimmed().isEmpty() ? u"layer"_s : name, u".csv"_s,
                                   encodeLayer({cells}).valueOr({}));
    }

    Status addLayers()
    {
        LayerCutter cutter(m_importing, m_tiles, m_bounds, m_map.string("renderorder"));
        const size_t under = layersUnderObjects(m_layers);
        auto cells = m_cells.begin();
        for (size_t index = 0; index < m_layers.size(); ++index) {
            const SourceLayer& layer = m_layers[index];
            if (!layer.holdsTiles())
                continue;
            const Result<TileLayer> converted =
                cutter.convert(layer, std::exchange(*cells++, LayerCells{{}, TileLayer()}));
            if (!converted)
                return converted.failure();
            const QString file = addLayerFile(layer.name(), *converted);
            m_lists[index < under ? u"map"_s : u"overlay"_s].append(file);
            if (!layer.isVisible)
                m_lists[u"hidden-layers"_s].append(file);
            if (layer.isLocked)
                m_lists[u"locked-layers"_s].append(file);
            if (const int percent = qRound(layer.opacity * 100); percent < 100)
                m_lists[u"opacity"_s].append(file + u' ' + QString::number(percent));
        }
        if (m_cells.empty())
            m_lists[u"map"_s].append(addLayerFile(u"ground"_s, TileLayer(m_bounds.size())));
        return cutter.finish();
    }

    PropertyList sheet(QPoint origin) const
    {
        PropertyList properties{{u"base"_s, u"map"_s},
                                {u"tile-size"_s, QString::number(m_tiles.tileSize())},
                                {u"origin"_s, origin.isNull() ? QString() : writePoint(origin)},
                                {u"tiles"_s, m_tiles.list()}};
        for (const QString& name :
             {u"map"_s, u"overlay"_s, u"hidden-layers"_s, u"locked-layers"_s, u"opacity"_s})
            properties.emplace_back(name, m_lists.value(name).join(u", "));
        properties.removeIf([](const auto& property) { return property.second.isEmpty(); });
        return properties;
    }

    Importing& m_importing;
    const Element& m_map;
    QString m_path;
    MapTiles m_tiles;
    std::vector<SourceLayer> m_layers;
    std::vector<LayerCells> m_cells;
    QRect m_bounds;
    QHash<QString, QStringList> m_lists;
};

} // namespace
} // namespace ws::tiled

namespace ws {

Result<Imported> importTiled(const QString& file, const World& into, const QString& id, const ReadFile& read)
{
    if (!id.isEmpty() && !isValidId(id))
        return Failure{Tr::tr("%1 cannot be an id, which is made of letters, digits, - and _.").arg(id)};
    if (!id.isEmpty() && !ImportNames(into).isFreeId(fold(id)))
        return Failure{Tr::tr("The id %1 is taken; choose another.").arg(id)};
    tiled::Importing importing(into, read,
                               id.isEmpty() ? idFromName(QFileInfo(file).completeBaseName()) : fold(id));
    const Result<tiled::Element> map = importing.readElement(file, u"map"_s);
    if (!map)
        return map.failure();
    if (const Status inScope = tiled::checkScope(*map); !inScope)
        return tiled::failureIn(file, inScope.failure());
    if (const Status done = tiled::MapImporter(importing, *map, file).run(); !done)
        return done.failure();
    return std::move(importing.result());
}

} // namespace ws
