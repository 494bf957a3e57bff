#pragma once

#include "core/world/tile_map.h"
#include "editor/painting/shapes.h"

namespace ws {

/// A block of tiles that can be painted on any map.
struct Stamp {
    /// The tiles of one layer.
    struct Plane {
        TileLayer cells;
        bool isOverlay = false;
        int rank = 0; ///< Among the layers on its side of the objects, from the lowest.
    };
    std::vector<Plane> planes; ///< All of one size. A lone plane goes on whichever layer is current.
    TileMap numbering;         ///< Has no layers: its tilesets say what the cells' numbers mean.
    int topRows = 0; ///< Those above its first solid tile, such as a roof's ridge or a tree's crown.

    bool isEmpty() const { return planes.empty(); }
    QSize size() const { return isEmpty() ? QSize(1, 1) : planes.front().cells.size(); }
};

/// The tiles of `area`, in columns and rows, of one of the map's tilesets.
Stamp stampFromTileset(const TileMap& map, const TileMap::TilesetUse& use, const QRect& area,
                       QSize imageSize);
/// As large as the area's bounds. Empty if those layers have no tile there.
Stamp stampFromMap(const TileMap& map, const QList<int>& layers, const CellSet& area);

/// Moves the tiles and turns each of them.
Stamp turned(const Stamp& stamp, Turn turn);

/// With its top rows as a plane of their own, above the objects, so that characters walk behind them.
Stamp withTopLifted(Stamp stamp);

/// A stamp spread over the whole map: repeated from `anchor`, or scattered if there is a seed.
class Pattern {
public:
    Pattern(Stamp stamp, QPoint anchor, std::optional<quint32> seed = {});

    const Stamp& stamp() const { return m_stamp; }
    Cell at(size_t plane, QPoint tile) const;
    /// After how many tiles a row repeats, unless it is scattered.
    std::optional<size_t> period() const
    {
        return m_seed ? std::nullopt : std::optional<size_t>(m_stamp.size().width());
    }
    /// The whole stamps that a line between these tiles touches, so that a dragged stamp never smears.
    CellSet cellsAlong(QPoint from, QPoint to) const;

private:
    Stamp m_stamp;
    QPoint m_anchor;
    std::optional<quint32> m_seed;
    QList<QPoint> m_choices;
};

} // namespace ws
