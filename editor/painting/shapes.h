#pragma once

#include "editor/painting/cell_set.h"

#include <QList>
#include <functional>
#include <span>

/// Shapes on a grid, for tiles and pixels alike.
namespace ws {

using CellTest = std::function<bool(QPoint)>;
/// The cells of a row that pass some test.
using RowTest = std::function<CellSet::Row(int y)>;

/// The cell in which a point lies, on either side of 0.
QPoint cellAt(QPointF point, QSize cellSize);
/// Covers both cells.
QRect boxAround(QPoint a, QPoint b);
/// The corner nearest to `to` that makes a square with `from`.
QPoint squareCorner(QPoint from, QPoint to);
/// The end nearest to `to` that makes the line level, upright or diagonal.
QPoint straightEnd(QPoint from, QPoint to);

/// The same cell of a pattern that repeats, within its first repeat.
QPoint wrapped(QPoint cell, QSize period);

enum class Turn { FlipAcross, FlipDown, Right, Left };
QSize turnedSize(QSize size, Turn turn);
/// Where a cell of a block of that size was before the block was turned.
QPoint turnSource(QPoint cell, QSize size, Turn turn);

/// In order, both ends included.
QList<QPoint> linePoints(QPoint from, QPoint to);
/// A square of `width` about each point of the line.
CellSet lineCells(QPoint from, QPoint to, int width = 1);
/// The same, with the corner of each diagonal step filled, so that its cells meet along their sides.
CellSet joinedLineCells(QPoint from, QPoint to, int width);
CellSet ellipseCells(const QRect& box);

RowTest rowsWhere(const QRect& within, const CellTest& passes);
/// The runs of `wanted` among cells of which the first is at `left`.
CellSet::Row runsOf(std::span<const quint32> cells, int left, quint32 wanted);
/// What can be reached from `start` in four directions through cells that pass the test.
CellSet floodCells(const QRect& within, QPoint start, const RowTest& passing);
CellSet matchingRows(const QRect& within, const RowTest& passing);
CellSet matchingCells(const QRect& within, const CellTest& passes);

/// A number that looks random but depends only on these, so that a preview and its stroke agree.
quint32 scatter(QPoint cell, quint32 seed);

} // namespace ws
