#include "editor/painting/tileset_growth.h"

#include "core/files/limits.h"
#include "core/tiles/image_file.h"
#include "core/world/map_loader.h"
#include "editor/edits/objects.h"
#include "editor/painting/layers.h"
#include "editor/painting/pixels.h"
#include "editor/painting/sheet_values.h"
#include "editor/painting/sprites.h"
#include "editor/painting/tilesets.h"

#include <QRegularExpression>

namespace ws {

namespace {

/// From an old tile number to a new one, or to -1 for none.
using Renumbering = std::function<int(int)>;

void renumberLayers(Edit& edit, const Id& id, const Renumbering& renumbered)
{
    unshareLayers(edit, id);
    const TileMap map = currentMap(edit.document(), id);
    std::vector<std::pair<int, LayerFile>> changed;
    for (int index = 0; index < std::ssize(map.layers); ++index) {
        if (!map.layers[index].file)
            continue;
        LayerFile file = *map.layers[index].file;
        std::vector<Cell> row(file.cells.size().width());
        for (int y = 0; y < file.cells.size().height(); ++y) {
            file.cells.readRow({0, y}, row);
            for (Cell& cell : row)
                if (cell != emptyCell)
                    cell = (cell & flipBits) | static_cast<Cell>(renumbered(tileNumber(cell)));
            file.cells.writeRow({0, y}, row);
        }
        changed.emplace_back(index, file);
    }
    for (const auto& [index, file] : changed)
        storeLayer(edit, id, index, file, fitsItsForm(file));
}

/// The rule with the last number of each `tile PLACE X Y N` renumbered, where the place can be told.
QString withTilesRenumbered(QString rule, const Definition& definition, const Id& owner,
                            const QHash<Id, Renumbering>& maps)
{
    static const QRegularExpression action(uR"(^[ \t]*tile[ \t]+(\S+)[ \t]+\S+[ \t]+\S+[ \t]+(\d+)[ \t]*$)"_s,
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::CaseInsensitiveOption);
    qsizetype shift = 0;
    for (const QRegularExpressionMatch& match : action.globalMatch(QString(rule))) {
        const Id named = fold(match.captured(1));
        const Id place = named == u"here" || named == u"self" ? placeAround(definition, owner)
                                                              : definition.currentId(named);
        if (!maps.contains(place))
            continue;
        const QString number = QString::number(maps[place](match.captured(2).toInt()));
        rule.replace(match.capturedStart(2) + shift, match.capturedLength(2), number);
        shift += number.size() - match.capturedLength(2);
    }
    return rule;
}

void renumberInObjects(Edit& edit, const Tileset& tileset, const Renumbering& own,
                       const QHash<Id, Renumbering>& maps)
{
    const auto world = edit.document().world();
    FileContents changed;
    for (const auto& [path, file] : world->definition().files()) {
        std::optional<QString> text;
        for (int index = 0; index < std::ssize(file->sheets); ++index) {
            const Id& id = file->sheets[index].id;
            for (const Property& property : file->sheets[index].properties) {
                QString value = property.value;
                if (isRuleName(property.name)) {
                    value = withTilesRenumbered(value, world->definition(), id, maps);
                } else if (const PropertyInfo* info = findProperty(property.name, Kind::Npc);
                           info && info->type == ValueType::Sprite) {
                    const auto tile = tileOfSprite(*world, id, property.name, value, tileset.tileSize);
                    if (tile && tilesetKey(tile->first) == tilesetKey(tileset))
                        value = parseTileName(value)->tileset + u' ' + QString::number(own(tile->second));
                }
                if (value != property.value)
                    text = withProperty(text ? *text : edit.document().text(path).valueOr({}), index,
                                        property.name, value);
            }
        }
        if (text)
            changed.insert(path, textContent(edit.document(), path, *text));
    }
    edit.setFiles(changed);
}

void renumberSheet(Edit& edit, const Tileset& tileset, int tileCount, const Renumbering& renumbered)
{
    TileRanges solid;
    for (int tile = 0; tile < tileCount; ++tile)
        if (tileset.solid.contains(tile))
            solid.set(renumbered(tile), true);
    putProperty(edit, tileset.sheet, u"solid"_s, solid.toString());

    QList<int> animated = tileset.animations.keys();
    std::ranges::sort(animated);
    for (const int tile : animated)
        if (renumbered(tile) != tile)
            setAnimation(edit, tileset.sheet, tile, {});
    for (const int tile : animated) {
        QList<AnimationFrame> frames = tileset.animations[tile];
        for (AnimationFrame& frame : frames)
            frame.tile = renumbered(frame.tile);
        setAnimation(edit, tileset.sheet, renumbered(tile), frames);
    }
    for (Terrain terrain : tileset.terrains) {
        for (Terrain::Piece& piece : terrain.pieces)
            piece.tile = renumbered(piece.tile);
        setTerrain(edit, tileset.sheet, terrain);
    }
}

/// Moves later tilesets out of the way of one that now takes `count` numbers. Empty if nothing changes.
Renumbering renumberingOf(const World& world, const Id& map, const Tileset& tileset, int count,
                          const Renumbering& own)
{
    struct Move {
        int to = 0;
        bool isOwn = false;
    };
    std::map<int, Move> moves;
    int shift = 0;
    int end = 0;
    bool isUsed = false;
    for (const TileMap::TilesetUse& use : tilesetsOf(world, map)) {
        if (use.first + shift < end)
            shift = roundNumberAbove(end) - use.first;
        const bool isOwn = tilesetKey(use.tileset) == tilesetKey(tileset);
        moves[use.first] = {use.first + shift, isOwn};
        end = isOwn ? use.first + shift + count : 0;
        isUsed = isUsed || isOwn;
    }
    if (!isUsed || (shift == 0 && !own))
        return {};
    return [moves, own](int tile) {
        const auto after = moves.upper_bound(tile);
        if (after == moves.begin())
            return tile;
        const auto& [first, move] = *std::prev(after);
        return move.to + (move.isOwn && own ? own(tile - first) : tile - first);
    };
}

/// `oldColumns` are those by which the world now counts the tileset's tiles.
void numberTiles(Edit& edit, Tileset tileset, int oldColumns)
{
    const auto world = edit.document().world();
    const QSize grid = tileset.gridOf(tilesetImage(*world, tileset).size());
    const int columns = grid.width() > oldColumns ? roomyColumns(grid.width()) : oldColumns;
    Renumbering own;
    if (columns != oldColumns)
        own = [=](int tile) { return tile / oldColumns * columns + tile % oldColumns; };

    // Maps can inherit their tilesets from each other, so all are planned before any is changed.
    QHash<Id, Renumbering> maps;
    QMap<Id, QString> lists;
    for (const Id& place : world->definition().places()) {
        if (const Renumbering renumbered =
                renumberingOf(*world, place, tileset, columns * grid.height(), own)) {
            maps.insert(place, renumbered);
            lists.insert(place, relistedTilesets(world->definition(), place, renumbered));
        }
    }
    for (const auto& [map, list] : lists.asKeyValueRange()) {
        renumberLayers(edit, map, maps[map]);
        putProperty(edit, map, u"tiles"_s, list);
    }
    if (own || !maps.isEmpty())
        renumberInObjects(edit, tileset, own ? own : [](int tile) { return tile; }, maps);
    if (!own)
        return;
    tileset.sheet = ensureTilesetSheet(edit, tileset);
    edit.setProperty(tileset.sheet, u"columns"_s, QString::number(columns));
    renumberSheet(edit, tileset, oldColumns * grid.height(), own);
}

} // namespace

Status growTileset(Edit& edit, const Tileset& tileset, QSize grid)
{
    const QImage old = tilesetImage(*edit.document().world(), tileset);
    if (const Status writable = canDrawOn(tileset.imagePath, old); !writable)
        return writable;
    const QSize size = imageSizeFor(tileset, grid).expandedTo(old.size());
    if (std::max(size.width(), size.height()) > limits::imageSide)
        return Failure{Tr::tr("An image can be at most %1 pixels wide or high.").arg(limits::imageSide)};
    edit.setImage(tileset.imagePath, Picture(tileset.imagePath, old, tileset.colorKey).enlarged(size));
    numberTiles(edit, tileset, columnsOf(tileset, old.size()));
    return {};
}

void numberAllTiles(Edit& edit, const Tileset& tileset)
{
    numberTiles(edit, tileset, columnsOf(tileset, tilesetImage(*edit.document().world(), tileset).size()));
}

Result<QPoint> freeTilePlace(Edit& edit, const Tileset& tileset)
{
    const QImage image = tilesetImage(*edit.document().world(), tileset);
    const Picture picture(tileset.imagePath, image, tileset.colorKey);
    const QSize grid = tileset.gridOf(image.size());
    const int width = std::max(1, std::min(grid.width(), columnsOf(tileset, image.size())));
    const auto placeOf = [width](int index) { return QPoint(index % width, index / width); };
    int free = width * grid.height();
    while (free > 0 && picture.isBlank(tileArea(tileset, placeOf(free - 1))))
        --free;
    if (placeOf(free).y() == grid.height())
        if (const Status grown = growTileset(edit, tileset, {width, grid.height() + 1}); !grown)
            return grown.failure();
    return placeOf(free);
}

void dropTileset(Edit& edit, const Id& map, int first)
{
    const TileMap old = currentMap(edit.document(), map);
    const Renumbering renumbered = [&](int tile) {
        const TileMap::TilesetUse* use = old.tilesetFor(tile);
        return use && use->first == first ? -1 : tile;
    };
    renumberLayers(edit, map, renumbered);
    putProperty(edit, map, u"tiles"_s, relistedTilesets(edit.document().definition(), map, renumbered));
}

} // namespace ws
