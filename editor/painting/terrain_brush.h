#pragma once

#include "core/tiles/cell.h"
#include "core/tiles/tileset.h"
#include "editor/painting/cell_set.h"

#include <QMap>
#include <functional>

namespace ws {

/// Where the parts of a tile that a terrain's mask speaks of lie, bit by bit, as steps from its centre.
const QList<QPoint>& terrainSteps(Terrain::Type type);
/// A blob's corner counts only between its two edges.
int plainMask(Terrain::Type type, int mask);
/// The 16 or 47 masks of a whole set.
QList<int> allMasks(Terrain::Type type);
QList<int> missingMasks(const Terrain& terrain);

/// Picks the tiles that make a terrain's edges meet.
class TerrainBrush {
public:
    using Ground = std::function<Cell(QPoint)>;
    using Changes = QHash<QPoint, Cell>;

    /// `first` is the number that the terrain's tileset starts from on the map.
    TerrainBrush(const Terrain& terrain, int first, const QRect& bounds, quint32 seed);

    /// The cells that change as the terrain comes to `spots`, or leaves them. The spots of a blob are
    /// tiles; those of a corner set are the top left corners of tiles.
    Changes changes(const Ground& ground, const CellSet& spots, bool erasing) const;

private:
    std::optional<int> maskOf(Cell cell) const;
    Cell pieceFor(int mask, QPoint tile) const;
    Cell surroundings(const Ground& ground, QPoint tile) const;
    std::optional<int> cornerMask(const Ground& ground, const CellSet& spots, bool erasing,
                                  QPoint tile) const;
    std::optional<int> blobMask(const Ground& ground, const CellSet& spots, bool erasing, QPoint tile) const;

    Terrain::Type m_type;
    QRect m_bounds;
    quint32 m_seed;
    QHash<Cell, int> m_masks;
    QMap<int, QList<Cell>> m_pieces;
};

} // namespace ws
