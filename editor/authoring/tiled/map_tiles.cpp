#include "editor/authoring/tiled/map_tiles.h"

#include "core/render/pictures.h"
#include "editor/authoring/tiled/terrains.h"

#include <algorithm>

namespace ws::tiled {
namespace {

/// Tilesets start at round numbers, with room to grow.
constexpr int numberBlock = 10'000;

std::optional<QList<AnimationFrame>> framesOf(const Element& tile, const SourceTileset::Grid& grid)
{
    QList<AnimationFrame> frames;
    for (const Element& frame : tile.children) {
        if (frame.name != u"frame")
            continue;
        const std::optional<int> number = grid.numberOf(frame.integer("tileid"));
        if (!number)
            return std::nullopt;
        frames.append({*number, std::max(1, frame.integer("duration"))});
    }
    return frames;
}

void addTileDetails(Importing& importing, const SourceTileset& source, SourceTileset::Grid& grid,
                    const QList<int>& solidTiles)
{
    QStringList solid;
    for (const int tile : solidTiles) {
        if (const std::optional<int> number = grid.numberOf(tile))
            solid.append(QString::number(*number));
    }
    for (const int tile : source.detailedTiles()) {
        const Element& details = source.details(tile);
        const std::optional<int> number = grid.numberOf(tile);
        bool isSolid = static_cast<bool>(details.child("objectgroup").child("object"));
        if (isSolid && number)
            importing.warn(Tr::tr("Each tile of \"%1\" that has a collision shape is solid as a whole.")
                               .arg(source.name()));
        for (const Element& property : details.children) {
            if (property.name != u"property")
                continue;
            if (meansSolid(property))
                isSolid = isYes(property.string("value"));
            else
                importing.warn(Tr::tr("The properties of the tiles of \"%1\" are kept only on tile objects.")
                                   .arg(source.name()));
        }
        const auto frames = framesOf(details, grid);
        if (number && isSolid)
            solid.append(QString::number(*number));
        if (number && frames && !frames->isEmpty())
            grid.tileset.animations.insert(*number, *frames);
        if (!number && isSolid)
            importing.warn(
                Tr::tr("Tiles of \"%1\" that do not fit the grid are not solid.").arg(source.name()));
        if (details.child("frame") && (!number || !frames))
            importing.warn(
                Tr::tr("Tiles of \"%1\" that do not fit the grid are not animated.").arg(source.name()));
    }
    grid.tileset.solid = *TileRanges::parse(solid.join(u','));
    grid.tileset.terrains = terrainsOf(importing, source, grid);
}

} // namespace

std::optional<Cell> MapTiles::Tile::cell() const
{
    const std::optional<int> number = tileset != nullptr ? tileset->grid.numberOf(id) : std::nullopt;
    return number ? std::optional((tileset->first + *number) | flips) : std::nullopt;
}

QImage MapTiles::Tile::image() const
{
    if (tileset == nullptr)
        return {};
    const SourceTileset& source = tileset->source;
    return flippedAs(source.image(source.details(id).child("frame").integer("tileid", id)), flips);
}

Status MapTiles::addTilesets(const Element& map, const QString& path, const QSet<int>& solidGids)
{
    for (const Element& reference : map.children) {
        if (reference.name != u"tileset")
            continue;
        const int first = reference.integer("firstgid", 1);
        QList<int> solidTiles;
        for (const int gid : solidGids)
            solidTiles.append(gid - first);
        const Result<const Entry*> entry = load(reference, path, solidTiles);
        if (!entry)
            return entry.failure();
        m_byFirstGid.emplace(first, *entry);
    }
    return {};
}

MapTiles::Tile MapTiles::find(Cell gid) const
{
    auto entry = m_byFirstGid.upper_bound(tileNumber(gid));
    if (entry == m_byFirstGid.begin())
        return {};
    --entry;
    return {entry->second, tileNumber(gid) - entry->first, gid & flipBits};
}

Result<MapTiles::Tile> MapTiles::findInTemplate(const Element& reference, const QString& path, Cell gid)
{
    const Result<const Entry*> entry = load(reference, path);
    if (!entry)
        return entry.failure();
    return Tile{*entry, tileNumber(gid) - reference.integer("firstgid", 1), gid & flipBits};
}

Result<const MapTiles::Entry*> MapTiles::load(const Element& reference, const QString& path,
                                              const QList<int>& solidTiles)
{
    const QString source =
        reference.has("source") ? Importing::resolve(path, reference.string("source")) : QString();
    if (!source.isEmpty() && m_byPath.contains(source))
        return m_byPath.value(source);
    Entry& entry =
        *m_entries.emplace_back(std::make_unique<Entry>(Entry{SourceTileset(m_importing, reference, path)}));
    m_byPath.insert(source, &entry);
    if (const auto& failure = entry.source.failure()) {
        m_importing.warn(Tr::tr("A tileset that the map does not use is left out. %1").arg(failure->message));
        return &entry;
    }
    Result<SourceTileset::Grid> grid = entry.source.grid(m_tileSize);
    if (!grid)
        return failureIn(path, grid.failure());
    entry.grid = std::move(*grid);
    addTileDetails(m_importing, entry.source, entry.grid, solidTiles);
    if (entry.grid.count == 0)
        return &entry;
    entry.first = m_nextFirst;
    const Result<Id> sheet = addSheet(entry.source.name(), entry.grid);
    if (!sheet)
        return failureIn(path, sheet.failure());
    entry.sheet = *sheet;
    return &entry;
}

Status MapTiles::addGenerated(const QString& name, qsizetype count,
                              const std::function<QImage(qsizetype)>& tile)
{
    const auto packed = packTiles(count, m_tileSize, tile);
    if (!packed)
        return packed.failure();
    const Result<Id> sheet = addSheet(
        name, {{.tileSize = m_tileSize, .columns = packed->second}, packed->first, static_cast<int>(count)});
    return sheet ? Status() : sheet.failure();
}

Result<Id> MapTiles::addSheet(const QString& name, const SourceTileset::Grid& grid)
{
    const qint64 next = (m_nextFirst + 2LL * grid.count) / numberBlock * numberBlock + numberBlock;
    if (next >= tileNumber(emptyCell))
        return Failure{Tr::tr("its tilesets hold more tiles than a map can number")};
    const Tileset& tileset = grid.tileset;
    const Id id = m_importing.newId(name.isEmpty() ? m_importing.place() + u"-tiles"_s : name);
    PropertyList sheet{{u"id"_s, id},
                       {u"base"_s, u"tileset"_s},
                       {u"img"_s, m_importing.addFile(id, u".png"_s, grid.png)},
                       {u"tile-size"_s, QString::number(tileset.tileSize)},
                       {u"columns"_s, QString::number(tileset.columns)},
                       {u"margin"_s, tileset.margin > 0 ? QString::number(tileset.margin) : QString()},
                       {u"spacing"_s, tileset.spacing > 0 ? QString::number(tileset.spacing) : QString()},
                       {u"color-key"_s, tileset.colorKey.isValid() ? tileset.colorKey.name() : QString()},
                       {u"solid"_s, tileset.solid.toString()}};
    sheet.removeIf([](const auto& property) { return property.second.isEmpty(); });
    QList<int> animated = tileset.animations.keys();
    std::sort(animated.begin(), animated.end());
    for (const int tile : std::as_const(animated))
        sheet.emplace_back(u"animate.%1"_s.arg(tile), writeAnimation(tileset.animations[tile]));
    for (const Terrain& terrain : tileset.terrains)
        sheet.emplace_back(u"terrain."_s + terrain.name, writeTerrain(terrain));
    m_importing.addFile(id, u".oi"_s, writeSheet(sheet).toUtf8());

    m_list.append(m_list.isEmpty() ? id : id + u'@' + QString::number(m_nextFirst));
    m_nextFirst = static_cast<int>(next);
    return id;
}

} // namespace ws::tiled
