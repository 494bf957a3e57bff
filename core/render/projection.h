#pragma once

#include <QRect>
#include <cmath>

namespace ws {

/// Where a map's tiles fall among the device's pixels. Everything is drawn in whole device pixels, and
/// neighbours share their edges, so no zoom or display scale can open a seam.
struct Projection {
    int tileSize = 16;
    double scale = 1; ///< Device pixels for each pixel of the map.
    QPoint firstTile; ///< Its top left corner is pixel 0 0 of the plane.

    double tilePixels() const { return tileSize * scale; }

    /// The pixels of the plane that show `area`, which is in map pixels from the top left of `tile`.
    QRect toPlane(QPointF tile, const QRectF& area) const
    {
        const QRectF moved = area.translated((tile - firstTile) * tileSize);
        return {QPoint(edge(moved.left()), edge(moved.top())),
                QPoint(edge(moved.right()) - 1, edge(moved.bottom()) - 1)};
    }
    QRect toPlane(const QRect& tiles) const
    {
        return toPlane(tiles.topLeft(), {{}, QSizeF(tiles.size()) * tileSize});
    }

    /// The tiles that show in those pixels of the plane.
    QRect toTiles(const QRect& pixels) const
    {
        const auto tile = [this](int pixel) { return bounded(std::floor((pixel + 0.5) / tilePixels())); };
        return QRect(QPoint(tile(pixels.left()), tile(pixels.top())),
                     QPoint(tile(pixels.right()), tile(pixels.bottom())))
            .translated(firstTile);
    }

    /// Small enough that sums and differences of two stay in an int.
    static int bounded(double value) { return static_cast<int>(std::fmax(-1e9, std::fmin(value, 1e9))); }

private:
    int edge(double mapPixel) const { return bounded(std::ceil(mapPixel * scale - 0.5)); }
};

/// With tiles smaller than this, in device pixels, animations stand still and objects are dots.
constexpr double smallestDetailedTile = 4;

} // namespace ws
