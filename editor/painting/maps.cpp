#include "editor/painting/maps.h"

#include "core/sim/paths.h"
#include "core/world/map_loader.h"
#include "editor/edits/objects.h"
#include "editor/painting/layers.h"
#include "editor/painting/pixels.h"
#include "editor/painting/sheet_values.h"
#include "editor/painting/terrain_brush.h"
#include "editor/painting/tilesets.h"

namespace ws {

namespace {

/// A doorway is usually left downwards, or upwards if it is in a room's bottom wall.
Spot doorstep(const State& state, const Spot& door)
{
    const TileMap* map = state.world().map(door.place);
    for (const QPoint step : {QPoint(0, 1), QPoint(0, -1), QPoint(1, 0), QPoint(-1, 0)})
        if (map && isOpenGround(state, *map, *door.tile + step) &&
            gatewayAt(state, door.place, *door.tile + step).isEmpty())
            return {door.place, *door.tile + step};
    return door;
}

Id addPortal(Edit& edit, const Spot& at, const Spot& to)
{
    const QString name = Tr::tr("passage to %1").arg(displayName(edit.document().definition(), to.place));
    return createObject(edit, u"portal"_s, {.location = at.place, .tile = at.tile}, name,
                        {{u"to"_s, writeSpot(to)}});
}

Cell commonestCell(const TileMap& map, const CellSet& tiles)
{
    QHash<Cell, int> counts;
    Cell commonest = emptyCell;
    tiles.forEach(map.bounds(), [&](QPoint tile) {
        const Cell cell = map.cell(0, tile);
        if (const int count = ++counts[cell]; count > counts.value(commonest))
            commonest = cell;
    });
    return commonest;
}

/// On the ground, unless they would leave holes in it; which is where the terrain brush will put more.
void addWalls(const World& world, const MapPlan& plan, TileLayer& ground, TileLayer& things)
{
    const Picture picture(plan.tileset->imagePath, tilesetImage(world, *plan.tileset),
                          plan.tileset->colorKey);
    const bool leavesHoles = std::ranges::any_of(plan.walls->pieces, [&](const Terrain::Piece& piece) {
        const QRect area = plan.tileset->sourceOf(piece.tile, picture.stored().size());
        return area.isEmpty() || isSeeThrough(picture.shown(area));
    });
    const QRect bounds({0, 0}, plan.size);
    const CellSet ring = CellSet(bounds).outline().subtracted(CellSet({doorwayOf(plan.size), QSize(1, 1)}));
    const auto changes =
        TerrainBrush(*plan.walls, 0, bounds, 1).changes([](QPoint) { return emptyCell; }, ring, false);
    for (const auto& [tile, cell] : changes.asKeyValueRange())
        (leavesHoles ? things : ground).set(tile, cell);
}

} // namespace

Id createMap(Edit& edit, const MapPlan& plan)
{
    const Definition& definition = edit.document().definition();
    PropertyList properties{{u"name"_s, plan.name}, {u"base"_s, u"map"_s}};
    if (plan.indoors)
        properties.append({u"indoors"_s, yesNo(true)});
    if (plan.tileset && plan.tileset->tileSize != tileSizeOf(definition, gameId))
        properties.append({u"tile-size"_s, QString::number(plan.tileset->tileSize)});
    const Id wanted = freeId(definition, idFromName(plan.name));
    const Id id = edit.addObject(wanted, wanted, properties);

    if (plan.tileset)
        useTileset(edit, id, *plan.tileset);
    TileLayer ground(plan.size, plan.groundTile ? static_cast<Cell>(*plan.groundTile) : emptyCell);
    TileLayer things(plan.size);
    if (plan.tileset && plan.walls)
        addWalls(*edit.document().world(), plan, ground, things);
    addLayer(edit, id, Tr::tr("ground"), false, ground);
    addLayer(edit, id, Tr::tr("things"), false, things);
    addLayer(edit, id, Tr::tr("tops"), true, TileLayer(plan.size));
    return id;
}

QPoint doorwayOf(QSize size)
{
    return {size.width() / 2, size.height() - 1};
}

void resizeMap(Edit& edit, const Id& map, const QRect& bounds, Cell ground)
{
    if (currentMap(edit.document(), map).bounds() == bounds)
        return;
    unshareLayers(edit, map);
    const TileMap old = currentMap(edit.document(), map);
    const CellSet added = CellSet(bounds).subtracted(CellSet(old.bounds()));
    // A file that the map lists twice is cropped once.
    std::vector<std::pair<int, LayerFile>> resized;
    for (int index = 0; index < std::ssize(old.layers); ++index) {
        if (!old.layers[index].file)
            continue;
        LayerFile file = *old.layers[index].file;
        file.cells = file.cells.cropped(bounds.translated(-old.origin));
        if (index == 0 && ground != emptyCell)
            added.forEach(bounds, [&](QPoint tile) { file.cells.set(tile - bounds.topLeft(), ground); });
        resized.emplace_back(index, file);
    }
    for (const auto& [index, file] : resized)
        storeLayer(edit, map, index, file, fitsItsForm(file));
    if (bounds.topLeft() != old.origin)
        putProperty(edit, map, u"origin"_s,
                    bounds.topLeft().isNull() ? QString() : writePoint(bounds.topLeft()));
}

Cell commonestEdgeCell(const TileMap& map)
{
    return commonestCell(map, CellSet(map.bounds()).outline());
}

Cell commonestGround(const TileMap& map)
{
    const QPoint reach(32, 32);
    const QRect middle = QRect(map.bounds().center() - reach, map.bounds().center() + reach) & map.bounds();
    return commonestCell(map,
                         matchingCells(middle, [&](QPoint tile) { return !map.isSolid(map.cell(0, tile)); }));
}

Id linkTiles(Edit& edit, const Spot& from, const Spot& to, bool bothWays)
{
    const State& state = edit.document().state();
    const Spot there = bothWays ? doorstep(state, to) : to;
    if (bothWays)
        addPortal(edit, to, doorstep(state, from));
    return addPortal(edit, from, there);
}

} // namespace ws
