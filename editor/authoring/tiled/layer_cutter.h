#pragma once

#include "editor/authoring/tiled/layer_data.h"
#include "editor/authoring/tiled/map_tiles.h"
#include "editor/authoring/tiled/source_layers.h"

namespace ws::tiled {

/// Turns Tiled's layers into ours, where every tile fills one cell. Tiles that are larger, smaller, shifted
/// or tinted are cut along the grid, and what then lies in a cell becomes a tile of a new tileset.
class LayerCutter {
public:
    /// `bounds` are the tiles that the new layers cover.
    LayerCutter(Importing& importing, MapTiles& tiles, const QRect& bounds, QString renderOrder);

    Result<TileLayer> convert(const SourceLayer& layer, const LayerCells& cells);
    /// Adds the new tileset, if one is needed. Call it before any other is added.
    Status finish();

private:
    /// One of Tiled's tiles in one layer.
    struct Stamp {
        QImage image;
        QPoint corner;            ///< From the top left of its cell, in pixels.
        std::optional<Cell> cell; ///< If it can stay as it is.
    };
    /// A stamp over whatever lay in a cell before it.
    struct Pile {
        Cell below = emptyCell;
        int stamp = 0;
        QPoint at;
        bool operator==(const Pile&) const = default;
        friend size_t qHash(const Pile& pile, size_t seed)
        {
            return qHashMulti(seed, pile.below, pile.stamp, pile.at.x(), pile.at.y());
        }
    };

    Result<int> stampOf(const SourceLayer& layer, Cell gid);
    Status lay(int stamp, QPoint cell, TileLayer& piles);
    QImage imageOf(Cell pile) const;
    Cell cellOf(Cell pile);

    Importing& m_importing;
    MapTiles& m_tiles;
    QRect m_bounds;
    QString m_renderOrder;
    std::vector<Stamp> m_stamps;
    QHash<Cell, int> m_stampsOfLayer;
    qint64 m_stampBytes = 0;
    qint64 m_piecesLaid = 0;
    std::vector<Pile> m_piles;
    QHash<Pile, Cell> m_pileNumbers;
    QList<QByteArray> m_pieces; ///< The pixels of the new tiles.
    QHash<QByteArray, Cell> m_pieceCells;
};

} // namespace ws::tiled
