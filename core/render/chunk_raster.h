#pragma once

#include "core/render/chunk_cache.h"
#include "core/render/tile_atlas.h"
#include "core/tiles/tile_layer.h"

namespace ws {

/// Lays tile layers into one chunk. Its cost follows the chunk's pixels, however many cells lie under them.
class ChunkRaster {
public:
    /// `side` is that of the atlases' squares.
    ChunkRaster(const Projection& projection, const QRect& pixels, int side, bool animates);

    void addLayer(const TileLayer& cells, TileAtlas& atlas, double opacity);
    /// Null if nothing was drawn.
    QImage takeImage();
    const std::vector<Cell>& animatedCells() const { return m_animated; }

private:
    /// Which cell, and which pixel of its square, each row or column of the chunk shows.
    struct Axis {
        struct Run {
            int cell = 0;
            int start = 0;
            int end = 0;
        };
        Axis(int firstPixel, double tilePixels, int side);
        std::vector<Run> runs;
        std::array<int, Chunk::side> inSquare{};
    };

    void addSquare(const TileAtlas::Square& square, const Axis::Run& column, const Axis::Run& row,
                   uint alpha);

    int m_side;
    bool m_animates;
    Axis m_columns;
    Axis m_rows;
    QImage m_image;
    QRgb* m_pixels = nullptr;
    std::vector<Cell> m_animated;
};

} // namespace ws
