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

bool sameWithin(const Cell* one, const Cell* other, QSize used)
{
    for (int row = 0; row < used.height() * side; row += side) {
        if (!std::equal(one + row, one + row + used.width(), other + row))
            return false;
    }
    return true;
}

} // namespace

TileLayer::TileLayer(QSize size, Cell fill)
    : m_size(size.expandedTo({0, 0})),
      m_chunks(chunksFor(m_size.width()) * chunksFor(m_size.height()), QList<Cell>(side * side, fill))
{
}

qsizetype TileLayer::chunkIndex(QPoint cell) const
{
    return cell.y() / side * chunksFor(m_size.width()) + cell.x() / side;
}

Cell TileLayer::at(QPoint cell) const
{
    if (cell.x() < 0 || cell.y() < 0 || cell.x() >= m_size.width() || cell.y() >= m_size.height())
        return emptyCell;
    return m_chunks[chunkIndex(cell)][offsetInChunk(cell)];
}

void TileLayer::set(QPoint cell, Cell value)
{
    writeRow(cell, {&value, 1});
}

void TileLayer::readRow(QPoint start, std::span<Cell> cells) const
{
    std::fill(cells.begin(), cells.end(), emptyCell);
    forEachRun(m_size, start, cells.size(), [&](QPoint first, int length) {
        std::copy_n(m_chunks[chunkIndex(first)].constData() + offsetInChunk(first), length,
                    cells.data() + (first.x() - start.x()));
    });
}

void TileLayer::writeRow(QPoint start, std::span<const Cell> cells)
{
    forEachRun(m_size, start, cells.size(), [&](QPoint first, int length) {
        const Cell* from = cells.data() + (first.x() - start.x());
        const qsizetype chunk = chunkIndex(first);
        // Writing what is there already would end the sharing of the chunk for nothing.
        if (!std::equal(from, from + length, m_chunks.at(chunk).constData() + offsetInChunk(first)))
            std::copy_n(from, length, m_chunks[chunk].data() + offsetInChunk(first));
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
    if (m_chunks.constData() == other.m_chunks.constData())
        return areas;
    const int across = chunksFor(m_size.width());
    for (int index = 0; index < m_chunks.size(); ++index) {
        const Cell* mine = m_chunks[index].constData();
        const Cell* theirs = other.m_chunks[index].constData();
        if (mine == theirs)
            continue;
        const QRect area =
            QRect(index % across * side, index / across * side, side, side) & QRect({0, 0}, m_size);
        if (!sameWithin(mine, theirs, area.size()))
            areas.append(area);
    }
    return areas;
}

bool TileLayer::operator==(const TileLayer& other) const
{
    return differences(other).isEmpty();
}

} // namespace ws
