#include "core/render/chunk_raster.h"

#include <algorithm>

namespace ws {
namespace {

/// All four channels times `alpha` / 255.
inline QRgb faded(QRgb color, uint alpha)
{
    const auto scalePair = [alpha](uint pair) {
        const uint product = pair * alpha + 0x00800080;
        return (product + (product >> 8 & 0x00FF00FF)) >> 8 & 0x00FF00FF;
    };
    return scalePair(color & 0x00FF00FF) | scalePair(color >> 8 & 0x00FF00FF) << 8;
}

} // namespace

ChunkRaster::Axis::Axis(int firstPixel, double tilePixels, int side)
{
    runs.reserve(Chunk::side);
    for (int index = 0; index < Chunk::side; ++index) {
        const double position = (firstPixel + index + 0.5) / tilePixels;
        const int cell = Projection::bounded(std::floor(position));
        inSquare[index] = std::clamp(Projection::bounded((position - cell) * side), 0, side - 1);
        if (runs.empty() || runs.back().cell != cell)
            runs.push_back({cell, index, index});
        ++runs.back().end;
    }
}

ChunkRaster::ChunkRaster(const Projection& projection, const QRect& pixels, int side, bool animates)
    : m_side(side), m_animates(animates), m_columns(pixels.left(), projection.tilePixels(), side),
      m_rows(pixels.top(), projection.tilePixels(), side)
{
}

void ChunkRaster::addLayer(const TileLayer& cells, TileAtlas& atlas, double opacity)
{
    const auto alpha = static_cast<uint>(std::lround(opacity * 255));
    const int firstColumn = m_columns.runs.front().cell;
    // Reading a row whole is quickest, unless most of its cells fall between the pixels.
    const int span = m_columns.runs.back().cell - firstColumn + 1;
    std::vector<Cell> line(span <= 8 * Chunk::side ? span : 0);
    for (const Axis::Run& row : m_rows.runs) {
        cells.readRow({firstColumn, row.cell}, line);
        for (const Axis::Run& column : m_columns.runs) {
            const Cell cell =
                line.empty() ? cells.at({column.cell, row.cell}) : line[column.cell - firstColumn];
            if (cell == emptyCell)
                continue;
            const TileAtlas::Square square = atlas.squareOf(cell);
            if (square.isAnimated && m_animates &&
                std::find(m_animated.begin(), m_animated.end(), cell) == m_animated.end())
                m_animated.push_back(cell);
            if (square.pixels != nullptr)
                addSquare(square, column, row, alpha);
        }
    }
}

inline void ChunkRaster::addSquare(const TileAtlas::Square& square, const Axis::Run& column,
                                   const Axis::Run& row, uint alpha)
{
    if (m_pixels == nullptr) {
        m_image = QImage(Chunk::side, Chunk::side, QImage::Format_ARGB32_Premultiplied);
        m_image.fill(0);
        m_pixels = reinterpret_cast<QRgb*>(m_image.bits());
    }
    const int* const across = m_columns.inSquare.data();
    const int start = column.start;
    const int end = column.end;
    for (int y = row.start; y < row.end; ++y) {
        const QRgb* const from = square.pixels + m_rows.inSquare[y] * m_side;
        QRgb* const to = m_pixels + y * Chunk::side;
        if (square.isOpaque && alpha == 255) {
            for (int x = start; x < end; ++x)
                to[x] = from[across[x]];
            continue;
        }
        for (int x = start; x < end; ++x) {
            const QRgb color = alpha == 255 ? from[across[x]] : faded(from[across[x]], alpha);
            if (color != 0)
                to[x] = color + faded(to[x], 255 - (color >> 24));
        }
    }
}

QImage ChunkRaster::takeImage()
{
    if (m_pixels == nullptr)
        return {};
    QRgb common = ~QRgb(0);
    for (int index = 0; index < Chunk::side * Chunk::side; ++index)
        common &= m_pixels[index];
    // An opaque image is copied to the screen instead of blended.
    if (qAlpha(common) == 255)
        m_image.reinterpretAsFormat(QImage::Format_RGB32);
    m_pixels = nullptr;
    return std::move(m_image);
}

} // namespace ws
