#pragma once

#include "core/tiles/cell.h"

#include <QList>
#include <QRect>
#include <span>

namespace ws {

/// A grid of cells from 0 0, in shared chunks: a copy is cheap, and costs more only as it is changed.
class TileLayer {
public:
    static constexpr int chunkSide = 32;

    explicit TileLayer(QSize size = {0, 0}, Cell fill = emptyCell);

    QSize size() const { return m_size; }
    /// Empty outside the grid.
    Cell at(QPoint cell) const;
    /// Does nothing outside the grid.
    void set(QPoint cell, Cell value);
    /// The cells of `area`, which may reach past the grid, as a layer of their own.
    TileLayer cropped(const QRect& area) const;
    /// Where two layers of one size differ, an area for each chunk. Shared chunks are not compared.
    QList<QRect> differences(const TileLayer& other) const;
    bool operator==(const TileLayer& other) const;

    /// Many cells at once, rightwards from `start`. As at() and set(), they may reach past the grid.
    void readRow(QPoint start, std::span<Cell> cells) const;
    void writeRow(QPoint start, std::span<const Cell> cells);

private:
    using Chunk = QList<Cell>;
    /// A row of chunks. Copies share these too, so that changing one cell does not touch every chunk's count.
    using Band = QList<Chunk>;

    const Cell* find(QPoint cell) const;

    QSize m_size;
    QList<Band> m_bands;
};

} // namespace ws
