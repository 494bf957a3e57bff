#include "editor/painting/terrain_brush.h"

#include "editor/painting/shapes.h"

#include <bit>

namespace ws {

const QList<QPoint>& terrainSteps(Terrain::Type type)
{
    static const QList<QPoint> corner{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    static const QList<QPoint> blob{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    return type == Terrain::Type::Corner ? corner : blob;
}

int plainMask(Terrain::Type type, int mask)
{
    if (type == Terrain::Type::Corner)
        return mask;
    for (int corner = 1; corner < 8; corner += 2) {
        const int edges = 1 << (corner - 1) | 1 << (corner + 1) % 8;
        if ((mask & edges) != edges)
            mask &= ~(1 << corner);
    }
    return mask;
}

QList<int> allMasks(Terrain::Type type)
{
    QList<int> masks;
    for (int mask = 0; mask < 1 << terrainSteps(type).size(); ++mask)
        if (plainMask(type, mask) == mask)
            masks.append(mask);
    return masks;
}

QList<int> missingMasks(const Terrain& terrain)
{
    QList<int> masks = allMasks(terrain.type);
    for (const Terrain::Piece& piece : terrain.pieces)
        masks.removeOne(plainMask(terrain.type, piece.mask));
    return masks;
}

TerrainBrush::TerrainBrush(const Terrain& terrain, int first, const QRect& bounds, quint32 seed)
    : m_type(terrain.type), m_bounds(bounds), m_seed(seed)
{
    for (const Terrain::Piece& piece : terrain.pieces) {
        const int mask = plainMask(m_type, piece.mask);
        m_masks.insert(first + piece.tile, mask);
        m_pieces[mask].append(first + piece.tile);
    }
}

std::optional<int> TerrainBrush::maskOf(Cell cell) const
{
    const auto found = m_masks.constFind(cell);
    return found == m_masks.cend() ? std::nullopt : std::optional(*found);
}

/// A set that lacks the piece gives its nearest, by a blob's edges before its corners.
Cell TerrainBrush::pieceFor(int mask, QPoint tile) const
{
    const auto distance = [&](int other) {
        const auto differing = static_cast<unsigned>(mask ^ other);
        const unsigned weighty = m_type == Terrain::Type::Blob ? 0x55U : static_cast<unsigned>(mask);
        return std::popcount(differing) + 4 * std::popcount(differing & weighty);
    };
    auto best = m_pieces.cbegin();
    for (auto other = m_pieces.cbegin(); other != m_pieces.cend(); ++other)
        if (distance(other.key()) < distance(best.key()))
            best = other;
    return best->at(scatter(tile, m_seed) % best->size());
}

/// What is left where the terrain goes: the commonest thing that lies nearest around it.
Cell TerrainBrush::surroundings(const Ground& ground, QPoint tile) const
{
    constexpr int farthest = 12;
    for (int reach = 1; reach <= farthest; ++reach) {
        QHash<Cell, int> counts;
        Cell commonest = emptyCell;
        for (const QPoint step : terrainSteps(Terrain::Type::Blob)) {
            const Cell cell = ground(tile + step * reach);
            if (!m_bounds.contains(tile + step * reach) || maskOf(cell))
                continue;
            if (const int count = ++counts[cell]; count > counts.value(commonest))
                commonest = cell;
        }
        if (!counts.isEmpty())
            return commonest;
    }
    return emptyCell;
}

std::optional<int> TerrainBrush::cornerMask(const Ground& ground, const CellSet& spots, bool erasing,
                                            QPoint tile) const
{
    const std::optional<int> old = maskOf(ground(tile));
    int touched = 0;
    for (int bit = 0; bit < 4; ++bit) {
        const QPoint step = terrainSteps(m_type)[bit];
        if (spots.contains(tile + QPoint(step.x() > 0 ? 1 : 0, step.y() > 0 ? 1 : 0)))
            touched |= 1 << bit;
    }
    if (touched == 0 || (erasing && !old))
        return old;
    const int mask = erasing ? *old & ~touched : old.value_or(0) | touched;
    return mask != 0 || m_pieces.contains(0) ? std::optional(mask) : std::nullopt;
}

std::optional<int> TerrainBrush::blobMask(const Ground& ground, const CellSet& spots, bool erasing,
                                          QPoint tile) const
{
    // The terrain runs on past the map's edge, so that it shows no border there.
    const auto isTerrain = [&](QPoint at) {
        at = {std::clamp(at.x(), m_bounds.left(), m_bounds.right()),
              std::clamp(at.y(), m_bounds.top(), m_bounds.bottom())};
        return spots.contains(at) ? !erasing : maskOf(ground(at)).has_value();
    };
    if (!isTerrain(tile))
        return std::nullopt;
    int mask = 0;
    for (int bit = 0; bit < 8; ++bit)
        if (isTerrain(tile + terrainSteps(m_type)[bit]))
            mask |= 1 << bit;
    return plainMask(m_type, mask);
}

TerrainBrush::Changes TerrainBrush::changes(const Ground& ground, const CellSet& spots, bool erasing) const
{
    Changes result;
    if (m_pieces.isEmpty())
        return result;
    CellSet reached;
    spots.forEach(spots.bounds(), [&](QPoint spot) { reached.add(QRect(spot - QPoint(1, 1), QSize(3, 3))); });
    reached.forEach(m_bounds, [&](QPoint tile) {
        const std::optional<int> mask = m_type == Terrain::Type::Corner
                                            ? cornerMask(ground, spots, erasing, tile)
                                            : blobMask(ground, spots, erasing, tile);
        if (mask != maskOf(ground(tile)))
            result.insert(tile, mask ? pieceFor(*mask, tile) : surroundings(ground, tile));
    });
    return result;
}

} // namespace ws
