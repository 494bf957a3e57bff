#include "editor/painting/tilesets.h"

#include "core/world/map_loader.h"
#include "editor/edits/objects.h"
#include "editor/painting/layers.h"
#include "editor/painting/sheet_values.h"

#include <QFileInfo>

namespace ws {

namespace {

Id addTilesetSheet(Edit& edit, const QString& name, const Tileset& tileset, int columns)
{
    PropertyList properties{{u"base"_s, u"tileset"_s},
                            {u"name"_s, name},
                            {u"img"_s, QFileInfo(tileset.imagePath).fileName()},
                            {u"tile-size"_s, QString::number(tileset.tileSize)},
                            {u"columns"_s, QString::number(columns)}};
    if (tileset.margin > 0)
        properties.append({u"margin"_s, QString::number(tileset.margin)});
    if (tileset.spacing > 0)
        properties.append({u"spacing"_s, QString::number(tileset.spacing)});
    return edit.addObject(folderOf(tileset.imagePath), idFromName(name), properties);
}

int numberAfter(const World& world, const TileMap::TilesetUse& use)
{
    const QSize imageSize = tilesetImage(world, use.tileset).size();
    return use.first + columnsOf(use.tileset, imageSize) * use.tileset.gridOf(imageSize).height();
}

} // namespace

int roomyColumns(int width)
{
    constexpr int round = 100;
    return (width / round + 1) * round;
}

int roundNumberAbove(int tile)
{
    constexpr int round = 10'000;
    return (tile / round + 1) * round;
}

QString tilesetKey(const Tileset& tileset)
{
    return u"%1 %2 %3 %4"_s.arg(tileset.tileSize)
        .arg(tileset.margin)
        .arg(tileset.spacing)
        .arg(tileset.imagePath);
}

QString tilesetTitle(const Definition& definition, const Tileset& tileset)
{
    return tileset.sheet.isEmpty() ? QFileInfo(tileset.imagePath).fileName()
                                   : displayName(definition, tileset.sheet);
}

std::optional<Tileset> tilesetOfSheet(const World& world, const Id& sheet)
{
    if (!world.definition().tilesets().contains(sheet))
        return std::nullopt;
    return loadTileset(world, sheet, u"img", sheet, tileSizeOf(world.definition(), gameId));
}

std::vector<Tileset> availableTilesets(const World& world, const Id& map)
{
    std::vector<Tileset> tilesets;
    QSet<QString> keys;
    for (const TileMap::TilesetUse& use : tilesetsOf(world, map)) {
        tilesets.push_back(use.tileset);
        keys.insert(tilesetKey(use.tileset));
    }
    for (const Id& sheet : world.definition().tilesets())
        if (const auto tileset = tilesetOfSheet(world, sheet);
            tileset && !tileset->imagePath.isEmpty() && !keys.contains(tilesetKey(*tileset)))
            tilesets.push_back(*tileset);
    return tilesets;
}

QImage tilesetImage(const World& world, const Tileset& tileset)
{
    return tileset.imagePath.isEmpty() ? QImage() : world.assets().image(tileset.imagePath).valueOr({});
}

int columnsOf(const Tileset& tileset, QSize imageSize)
{
    return std::max(1, tileset.columns > 0 ? tileset.columns : tileset.gridOf(imageSize).width());
}

QSize imageSizeFor(const Tileset& tileset, QSize grid)
{
    const int border = 2 * tileset.margin - tileset.spacing;
    return grid * (tileset.tileSize + tileset.spacing) + QSize(border, border);
}

QRect tileArea(const Tileset& tileset, QPoint place)
{
    return {place * (tileset.tileSize + tileset.spacing) + QPoint(tileset.margin, tileset.margin),
            QSize(tileset.tileSize, tileset.tileSize)};
}

bool hasNumbersForAll(const World& world, const TileMap& map, const TileMap::TilesetUse& use)
{
    const QSize imageSize = tilesetImage(world, use.tileset).size();
    const TileMap::TilesetUse* last = map.tilesetFor(std::max(use.first, numberAfter(world, use) - 1));
    return use.tileset.gridOf(imageSize).width() <= columnsOf(use.tileset, imageSize) && last &&
           last->first == use.first;
}

Id createTileset(Edit& edit, const QString& name, const Tileset& tileset)
{
    const int width = tileset.gridOf(tilesetImage(*edit.document().world(), tileset).size()).width();
    return addTilesetSheet(edit, name, tileset, roomyColumns(width));
}

Id createBlankTileset(Edit& edit, const QString& name, int tileSize, QSize grid)
{
    const Tileset tileset{.imagePath =
                              freePath(*edit.document().world(), u"tilesets/%1.png"_s.arg(idFromName(name))),
                          .tileSize = tileSize};
    QImage image(imageSizeFor(tileset, grid), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    edit.setImage(tileset.imagePath, image);
    return createTileset(edit, name, tileset);
}

Id ensureTilesetSheet(Edit& edit, const Tileset& tileset)
{
    if (!tileset.sheet.isEmpty())
        return tileset.sheet;
    return addTilesetSheet(edit, QFileInfo(tileset.imagePath).completeBaseName(), tileset,
                           columnsOf(tileset, tilesetImage(*edit.document().world(), tileset).size()));
}

std::optional<int> useTileset(Edit& edit, const Id& map, const Tileset& tileset)
{
    const auto world = edit.document().world();
    const TileMap tiles = currentMap(edit.document(), map);
    for (const TileMap::TilesetUse& use : tiles.tilesets)
        if (tilesetKey(use.tileset) == tilesetKey(tileset))
            return use.first;
    if (tileset.imagePath.isEmpty() || !world->files().exists(tileset.imagePath))
        return std::nullopt;

    QStringList entries = splitList(world->definition().value(map, u"tiles"));
    int first = 0;
    // An entry that cannot be loaded keeps its numbers, for the day that it is mended.
    for (const QString& entry : entries)
        first = std::max(first, roundNumberAbove(entry.section(u'@', 1).toInt()));
    if (!tiles.tilesets.empty())
        first = std::max(first, roundNumberAbove(numberAfter(*world, tiles.tilesets.back())));
    const QString name = world->definition().tilesets().contains(tileset.sheet)
                             ? tileset.sheet
                             : fileNameFor(*world, map, tileset.imagePath);
    entries.append(first == 0 ? name : name + u'@' + QString::number(first));
    edit.setProperty(map, u"tiles"_s, entries.join(u", "_s));
    return first;
}

QString relistedTilesets(const Definition& definition, const Id& map, const std::function<int(int)>& firstFor)
{
    const QString old = definition.value(map, u"tiles");
    QStringList entries;
    for (const QString& entry : splitList(old)) {
        const int was = entry.section(u'@', 1).toInt();
        if (const int first = firstFor(was); first >= 0)
            entries.append(
                first == was ? entry : entry.section(u'@', 0, 0).trimmed() + u'@' + QString::number(first));
    }
    return entries == splitList(old) ? old : entries.join(u", "_s);
}

void setAnimation(Edit& edit, const Id& sheet, int tile, const QList<AnimationFrame>& frames)
{
    const bool isStill = frames.isEmpty() || (frames.size() == 1 && frames.front().tile == tile);
    putProperty(edit, sheet, u"animate.%1"_s.arg(tile), isStill ? QString() : writeAnimation(frames));
}

void setTerrain(Edit& edit, const Id& sheet, const Terrain& terrain)
{
    putProperty(edit, sheet, u"terrain."_s + terrain.name, writeTerrain(terrain));
}

void removeTerrain(Edit& edit, const Id& sheet, const QString& name)
{
    putProperty(edit, sheet, u"terrain."_s + name, {});
}

} // namespace ws
