#pragma once

#include "editor/document/edit.h"

namespace ws {

/// A `columns` that leaves a tileset of that width room to widen.
int roomyColumns(int width);
/// A first number for a tileset that leaves the one before it room to grow.
int roundNumberAbove(int tile);

/// The same for one tileset on every map, whether or not it has a sheet yet.
QString tilesetKey(const Tileset& tileset);
QString tilesetTitle(const Definition& definition, const Tileset& tileset);
/// What a tileset sheet describes.
std::optional<Tileset> tilesetOfSheet(const World& world, const Id& sheet);
/// Those of the map, then the world's other tileset sheets.
std::vector<Tileset> availableTilesets(const World& world, const Id& map);
/// As it is stored. Null if it is missing or broken.
QImage tilesetImage(const World& world, const Tileset& tileset);
/// The difference between the numbers of a tile and the one below it.
int columnsOf(const Tileset& tileset, QSize imageSize);
/// The size of an image that holds that many tiles.
QSize imageSizeFor(const Tileset& tileset, QSize grid);
/// The tile in that column and row, numbered or not.
QRect tileArea(const Tileset& tileset, QPoint place);

/// False if the image has outgrown its `columns`, or the numbers before the map's next tileset.
bool hasNumbersForAll(const World& world, const TileMap& map, const TileMap::TilesetUse& use);

/// A sheet for the image, tile size, margin and spacing of `tileset`.
Id createTileset(Edit& edit, const QString& name, const Tileset& tileset);
Id createBlankTileset(Edit& edit, const QString& name, int tileSize, QSize grid);
/// Its sheet. A bare image is given one that keeps its numbers.
Id ensureTilesetSheet(Edit& edit, const Tileset& tileset);

/// The map's first number for the tileset, which is added if the map lacks it. Nothing if the world does.
std::optional<int> useTileset(Edit& edit, const Id& map, const Tileset& tileset);
/// The map's `tiles`, with each first number as `firstFor` gives it. -1 leaves the tileset out.
QString relistedTilesets(const Definition& definition, const Id& map,
                         const std::function<int(int)>& firstFor);

/// No frames, or only the tile itself, is no animation.
void setAnimation(Edit& edit, const Id& sheet, int tile, const QList<AnimationFrame>& frames);
void setTerrain(Edit& edit, const Id& sheet, const Terrain& terrain);
void removeTerrain(Edit& edit, const Id& sheet, const QString& name);

} // namespace ws
