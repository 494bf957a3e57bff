#include "editor/painting/terrain_marks.h"

#include "editor/painting/terrain_brush.h"

#include <algorithm>

namespace ws {

int partAt(Terrain::Type type, QPointF point)
{
    const auto side = [type](double at) {
        if (type == Terrain::Type::Corner)
            return at < 0.5 ? -1 : 1;
        return std::clamp(static_cast<int>(at * 3), 0, 2) - 1;
    };
    return static_cast<int>(terrainSteps(type).indexOf(QPoint(side(point.x()), side(point.y()))));
}

QList<QRectF> markedAreas(Terrain::Type type, int mask)
{
    const double side = type == Terrain::Type::Corner ? 1.0 / 2 : 1.0 / 3;
    const auto areaAt = [side](QPoint step) {
        return QRectF(QPointF(step + QPoint(1, 1)) * (1 - side) / 2, QSizeF(side, side));
    };
    QList<QRectF> areas;
    if (type == Terrain::Type::Blob)
        areas.append(areaAt({0, 0}));
    for (int bit = 0; bit < terrainSteps(type).size(); ++bit)
        if ((mask >> bit & 1) != 0)
            areas.append(areaAt(terrainSteps(type)[bit]));
    return areas;
}

std::optional<int> maskOfTile(const Terrain& terrain, int tile)
{
    const auto piece = std::ranges::find(terrain.pieces, tile, &Terrain::Piece::tile);
    return piece == terrain.pieces.end() ? std::nullopt : std::optional(piece->mask);
}

void setMaskOfTile(Terrain& terrain, int tile, std::optional<int> mask)
{
    if (!mask) {
        terrain.pieces.removeIf([tile](const Terrain::Piece& piece) { return piece.tile == tile; });
        return;
    }
    if (!maskOfTile(terrain, tile))
        terrain.pieces.append({*mask, tile});
    // A tile may be listed more than once, to make it a commoner variation.
    for (Terrain::Piece& piece : terrain.pieces)
        if (piece.tile == tile)
            piece.mask = *mask;
}

bool isMarked(const Terrain& terrain, int tile, int part)
{
    const std::optional<int> mask = maskOfTile(terrain, tile);
    return mask && (part == middlePart || (*mask >> part & 1) != 0);
}

void setMarked(Terrain& terrain, int tile, int part, bool marked)
{
    if (isMarked(terrain, tile, part) == marked)
        return;
    const int mask = maskOfTile(terrain, tile).value_or(0) ^ (part == middlePart ? 0 : 1 << part);
    const bool leaves = !marked && (terrain.type == Terrain::Type::Blob ? part == middlePart : mask == 0);
    setMaskOfTile(terrain, tile, leaves ? std::nullopt : std::optional(mask));
}

} // namespace ws
