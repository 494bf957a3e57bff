#include "editor/painting/shapes.h"

#include <QHashFunctions>
#include <cmath>

namespace ws {

QPoint cellAt(QPointF point, QSize cellSize)
{
    return {static_cast<int>(std::floor(point.x() / cellSize.width())),
            static_cast<int>(std::floor(point.y() / cellSize.height()))};
}

QRect boxAround(QPoint a, QPoint b)
{
    return QRect(a, a) | QRect(b, b);
}

QPoint squareCorner(QPoint from, QPoint to)
{
    const QPoint reach = to - from;
    const int side = std::max(std::abs(reach.x()), std::abs(reach.y()));
    return from + QPoint(reach.x() < 0 ? -side : side, reach.y() < 0 ? -side : side);
}

QPoint straightEnd(QPoint from, QPoint to)
{
    const QPoint reach = to - from;
    if (std::abs(reach.x()) > 2 * std::abs(reach.y()))
        return {to.x(), from.y()};
    if (std::abs(reach.y()) > 2 * std::abs(reach.x()))
        return {from.x(), to.y()};
    return squareCorner(from, to);
}

QPoint wrapped(QPoint cell, QSize period)
{
    const auto within = [](int value, int length) { return (value % length + length) % length; };
    return {within(cell.x(), period.width()), within(cell.y(), period.height())};
}

QSize turnedSize(QSize size, Turn turn)
{
    return turn == Turn::Right || turn == Turn::Left ? size.transposed() : size;
}

QPoint turnSource(QPoint cell, QSize size, Turn turn)
{
    const QPoint mirrored = turn == Turn::Right || turn == Turn::FlipAcross
                                ? QPoint(size.width() - 1 - cell.x(), cell.y())
                                : QPoint(cell.x(), size.height() - 1 - cell.y());
    return turn == Turn::Right || turn == Turn::Left ? mirrored.transposed() : mirrored;
}

QList<QPoint> linePoints(QPoint from, QPoint to)
{
    const QPoint reach = to - from;
    const int steps = std::max(std::abs(reach.x()), std::abs(reach.y()));
    QList<QPoint> points{from};
    for (int step = 1; step <= steps; ++step)
        points.append(from + (QPointF(reach) * step / steps).toPoint());
    return points;
}

CellSet lineCells(QPoint from, QPoint to, int width)
{
    const QPoint toCorner((width - 1) / 2, (width - 1) / 2);
    // A set grows cheaply downwards, and this way a line is the same from either end.
    if (from.y() > to.y())
        std::swap(from, to);
    CellSet cells;
    for (const QPoint point : linePoints(from, to))
        cells.add(QRect(point - toCorner, QSize(width, width)));
    return cells;
}

CellSet ellipseCells(const QRect& box)
{
    // A quarter of a cell off each radius rounds the corners of the smallest circles too.
    const double across = box.width() / 2.0 - 0.25;
    const double down = box.height() / 2.0 - 0.25;
    CellSet cells;
    for (int row = 0; row < box.height(); ++row) {
        const double fromMiddle = std::abs(row + 0.5 - box.height() / 2.0);
        const double y = fromMiddle < 1 ? 0 : fromMiddle / down;
        const double half = across * std::sqrt(1 - y * y);
        const int inset =
            std::min((box.width() - 1) / 2, static_cast<int>(std::ceil(box.width() / 2.0 - half - 0.5)));
        cells.add(box.top() + row, {box.left() + inset, box.right() + 1 - inset});
    }
    return cells;
}

CellSet floodCells(const QRect& within, QPoint start, const CellTest& passes)
{
    if (!within.contains(start))
        return {};
    std::vector<char> taken(static_cast<size_t>(within.width()) * within.height());
    const auto takenAt = [&](int x, int y) -> char& {
        return taken[static_cast<size_t>(y - within.top()) * within.width() + (x - within.left())];
    };
    const auto isOpen = [&](int x, int y) { return takenAt(x, y) == 0 && passes({x, y}); };

    CellSet cells;
    std::vector<std::pair<int, CellSet::Span>> waiting{{start.y(), {start.x(), start.x() + 1}}};
    while (!waiting.empty()) {
        const auto [y, searched] = waiting.back();
        waiting.pop_back();
        if (y < within.top() || y > within.bottom())
            continue;
        for (int x = searched.begin; x < searched.end; ++x) {
            if (!isOpen(x, y))
                continue;
            CellSet::Span run{x, x + 1};
            while (run.begin > within.left() && isOpen(run.begin - 1, y))
                --run.begin;
            while (run.end <= within.right() && isOpen(run.end, y))
                ++run.end;
            std::fill_n(&takenAt(run.begin, y), run.end - run.begin, 1);
            cells.add(y, run);
            waiting.emplace_back(y - 1, run);
            waiting.emplace_back(y + 1, run);
            x = run.end;
        }
    }
    return cells;
}

CellSet matchingCells(const QRect& within, const CellTest& passes)
{
    CellSet cells;
    for (int y = within.top(); y <= within.bottom(); ++y) {
        for (int x = within.left(); x <= within.right(); ++x) {
            const int begin = x;
            while (x <= within.right() && passes({x, y}))
                ++x;
            cells.add(y, {begin, x});
        }
    }
    return cells;
}

quint32 scatter(QPoint cell, quint32 seed)
{
    return static_cast<quint32>(qHashMulti(seed, cell.x(), cell.y()) * 0x9E3779B97F4A7C15ULL >> 32U);
}

} // namespace ws
