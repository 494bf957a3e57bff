#pragma once

#include "editor/document/edit.h"

namespace ws {

struct MapPlan {
    QString name;
    QSize size;
    std::optional<Tileset> tileset;
    std::optional<int> groundTile; ///< Covers the lowest layer.
    std::optional<Terrain> walls;  ///< Goes round the edge, but for the doorway.
    bool indoors = false;
};

/// In a folder of its own, with layers for the ground, what stands on it, and what hangs above the objects.
Id createMap(Edit& edit, const MapPlan& plan);

/// The tile by which a new interior of that size is left.
QPoint doorwayOf(QSize size);

/// Makes `bounds`, in the map's tile coordinates, its extent. New cells of the lowest layer get `ground`.
void resizeMap(Edit& edit, const Id& map, const QRect& bounds, Cell ground = emptyCell);
/// The cell that the lowest layer has most of along its edges.
Cell commonestEdgeCell(const TileMap& map);
/// The cell that it has most of around its middle, of those that are not solid.
Cell commonestGround(const TileMap& map);

/// A portal on the tile `from` that leads to `to`, and with `bothWays` one there that leads back.
/// Each arrives on open ground beside the other. Returns the first.
Id linkTiles(Edit& edit, const Spot& from, const Spot& to, bool bothWays);

} // namespace ws
