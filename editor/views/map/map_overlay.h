#pragma once

#include "core/world/placement.h"
#include "editor/painting/stamp.h"

#include <QColor>
#include <functional>

class QPainter;

namespace ws {

class MapCanvas;

/// Draws the editor's marks over a map. Each costs what is in view, at any zoom.
class MapOverlay {
public:
    static constexpr QColor erasing{235, 70, 60};

    MapOverlay(QPainter& painter, const MapCanvas& canvas);

    void grid();
    void solids();
    void border();
    /// A wash of colour with an outline.
    void tint(const CellSet& tiles, const QColor& color);
    void outline(const CellSet& tiles, const QColor& color);
    void frames(const std::vector<ObjectOnTile>& objects, QPoint offset, const QColor& color);
    /// The tiles that would be painted, half seen.
    void ghost(const Pattern& pattern, const CellSet& tiles);
    void ghost(const TileMap& numbering, const CellSet& tiles, const std::function<Cell(QPoint)>& cellAt);
    /// Above the tile.
    void label(QPoint tile, const QString& text, const QColor& color = {25, 25, 30, 215});
    /// The size of `box`, above the tile.
    void measure(const QRect& box, QPoint tile);
    /// The part of the viewport that the marks since the last call have touched, less the grid and border.
    QRect takeReach();

private:
    /// What is in view of `tiles`, in squares of m_block tiles.
    CellSet inBlocks(const CellSet& tiles) const;
    std::vector<QRectF> spansOf(const CellSet& blocks, int blockSide) const;
    void wash(const CellSet& blocks, int blockSide, const QColor& color);
    void edge(const CellSet& blocks, const QColor& color);

    QPainter& m_painter;
    const MapCanvas& m_canvas;
    QRect m_visible;
    double m_tilePixels;
    int m_block;
    QRectF m_reach;
};

} // namespace ws
