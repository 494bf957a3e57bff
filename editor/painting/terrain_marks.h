#pragma once

#include "core/tiles/tileset.h"

/// Marking which parts of which tiles show a terrain. A part is a bit of the mask, or a blob's middle.
namespace ws {

constexpr int middlePart = -1;

/// Points and areas are in fractions of a tile.
int partAt(Terrain::Type type, QPointF point);
QList<QRectF> markedAreas(Terrain::Type type, int mask);

std::optional<int> maskOfTile(const Terrain& terrain, int tile);
/// With no mask, the tile leaves the set.
void setMaskOfTile(Terrain& terrain, int tile, std::optional<int> mask);
bool isMarked(const Terrain& terrain, int tile, int part);
void setMarked(Terrain& terrain, int tile, int part, bool marked);

} // namespace ws
