#include "core/tiles/tile_layer.h"

#include <algorithm>

namespace ws {
namespace {

constexpr int side = TileLayer::chunkSide;

int chunksFor(int cells)
{
    return (cells + side - 1) / side;
}

int offsetInChunk(QPoint cell)
{
    return cell.y() % side * side + cell.x() % side;
}

/// Calls `visit(first cell, length)` for each part of a row that lies in one chunk of the grid.
template <class Visit>
void forEachRun(QSize grid, QPoint start, size_t length, Visit visit)
{
    if (start.y() < 0 || start.y() >= grid.height())
        return;
    const int end = std::min(grid.width(), start.x() + static_cast<int>(length));
    for (int x = std::max(0, start.x()); x < end;) {
        const int run = std::min(end - x, side - x % side);
        visit(QPoint(x, start.y()), run);
        x += run;
    }
}

/// The smallest part of two chunks that holds every cell in which they differ.
QRect differingPart(const Cell* one, const Cell* other, QSize used)
{
    QRect part;
    for (int y = 0; y < used.height(); ++y, one += side, other += side) {
        if (std::equal(one, one + used.width(), other))
            continue;
        const auto left = static_cast<int>(std::mismatch(one, one + used.width(), other).first - one);
        int right = used.width() - 1;
        while (one[right] == other[right])
            --right;
        part |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return part;
}

} // namespace

TileLayer::TileLayer(QSize size, Cell fill)
    : m_size(size.expandedTo({0, 0})),
      m_bands(chunksFor(m_size.height()), Band(chunksFor(m_size.width()), Chunk(side * side, fill)))
{
}

const Cell* TileLayer::find(QPoint cell) const
{
    return m_bands[cell.y() / side][cell.x() / side].constData() + offsetInChunk(cell);
}

Cell TileLayer::at(QPoint cell) const
{
    if (cell.x() < 0 || cell.y() < 0 || cell.x() >= m_size.width() || cell.y() >= m_size.height())
        return emptyCell;
    return *find(cell);
}

void TileLayer::set(QPoint cell, Cell value)
{
    writeRow(cell, {&value, 1});
}

void TileLayer::readRow(QPoint start, std::span<Cell> cells) const
{
    std::fill(cells.begin(), cells.end(), emptyCell);
    forEachRun(m_size, start, cells.size(), [&](QPoint first, int length) {
        std::copy_n(find(first), length, cells.data() + (first.x() - start.x()));
    });
}

void TileLayer::writeRow(QPoint start, std::span<const Cell> cells)
{
    forEachRun(m_size, start, cells.size(), [&](QPoint first, int length) {
        const Cell* from = cells.data() + (first.x() - start.x());
        // Writing what is there already would end the sharing of the chunk for nothing.
        if (!std::equal(from, from + length, find(first)))
            std::copy_n(from, length,
                        m_bands[first.y() / side][first.x() / side].data() + offsetInChunk(first));
    });
}

TileLayer TileLayer::cropped(const QRect& area) const
{
    TileLayer result(area.size());
    std::vector<Cell> row(result.size().width());
    for (int y = 0; y < result.size().height(); ++y) {
        readRow(area.topLeft() + QPoint(0, y), row);
        result.writeRow({0, y}, row);
    }
    return result;
}

QList<QRect> TileLayer::differences(const TileLayer& other) const
{
    if (m_size != other.m_size)
        return {QRect({0, 0}, m_size.expandedTo(other.m_size))};
    QList<QRect> areas;
    for (int row = 0; row < m_bands.size(); ++row) {
        if (m_bands[row].constData() == other.m_bands[row].constData())
            continue;
        for (int column = 0; column < m_bands[row].size(); ++column) {
            const QRect area = QRect(column * side, row * side, side, side) & QRect({0, 0}, m_size);
            const Cell* mine = find(area.topLeft());
            const Cell* theirs = other.find(area.topLeft());
            if (const QRect part = mine == theirs ? QRect() : differingPart(mine, theirs, area.size());
                !part.isEmpty())
                areas.append(part.translated(area.topLeft()));
        }
    }
    return areas;
}

bool TileLayer::operator==(const TileLayer& other) const
{
    return differences(other).isEmpty();
}

} // namespace ws
