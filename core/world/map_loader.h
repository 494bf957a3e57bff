#pragma once

#include "core/world/world.h"

namespace ws {

/// Leaves out what is missing or broken; `check` reports it.
TileMap loadTileMap(const World& world, const Id& map);
/// As loadTileMap() gives them, without reading the layers. None if `map` is not a map.
std::vector<TileMap::TilesetUse> tilesetsOf(const World& world, const Id& map);

/// The tileset that `name` stands for in `property` of `owner`: a tileset sheet's id, or an image, which
/// takes its solids and the rest from a tileset sheet with that `img` if there is one.
std::optional<Tileset> loadTileset(const World& world, const Id& owner, QStringView property,
                                   const QString& name, int tileSize);

/// The map that a user names, or why there is none.
Result<const TileMap*> findMap(const World& world, const QString& name);
/// The map's layers and tileset images that cannot be drawn.
Diagnostics unreadableFiles(const World& world, const TileMap& map);

/// The side of a tile for a map or tileset: its own `tile-size`, or else the game's.
int tileSizeOf(const Definition& definition, const Id& id);

} // namespace ws
