#pragma once

#include "editor/document/edit.h"

namespace ws {

/// The `columns` of new tilesets, which leaves them room to widen.
constexpr int spareColumns = 100;

/// The same for one tileset on every map, whether or not it has a sheet yet.
QString tilesetKey(const Tileset& tileset);
QString tilesetTitle(const Definition& definition, const Tileset& tileset);
/// What a tileset sheet describes.
std::optional<Tileset> tilesetOfSheet(const World& world, const Id& sheet);
/// As it is stored. Null if it is missing or broken.
QImage tilesetImage(const World& world, const Tileset& tileset);
/// The difference between the numbers of a tile and the one below it.
int columnsOf(const Tileset& tileset, QSize imageSize);
/// The size of an image that holds that many tiles.
QSize imageSizeFor(const Tileset& tileset, QSize grid);
/// The tile in that column and row, numbered or not.
QRect tileArea(const Tileset& tileset, QPoint place);

/// A sheet for the image, tile size, margin and spacing of `tileset`.
Id createTileset(Edit& edit, const QString& name, const Tileset& tileset);
Id createBlankTileset(Edit& edit, const QString& name, int tileSize, QSize grid);
/// Its sheet. A bare image is given one that keeps its numbers.
Id ensureTilesetSheet(Edit& edit, const Tileset& tileset);

/// The map's first number for the tileset, which is added if the map lacks it. Nothing if the world does.
std::optional<int> useTileset(Edit& edit, const Id& map, const Tileset& tileset);
/// A round number at which a tileset can follow `use`, leaving that room to grow.
int firstNumberAfter(const World& world, const TileMap::TilesetUse& use);
/// Rewrites the map's `tiles`: `firstFor` gives each tileset's new first number, or nothing to drop it.
void relistTilesets(Edit& edit, const Id& map, const std::function<std::optional<int>(int first)>& firstFor);

/// No frames, or only the tile itself, is no animation.
void setAnimation(Edit& edit, const Id& sheet, int tile, const QList<AnimationFrame>& frames);
void setTerrain(Edit& edit, const Id& sheet, const Terrain& terrain);
void removeTerrain(Edit& edit, const Id& sheet, const QString& name);

} // namespace ws
