#include "editor/painting/shapes.h"

#include <QHashFunctions>
#include <algorithm>
#include <cmath>
#include <optional>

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

CellSet joinedLineCells(QPoint from, QPoint to, int width)
{
    if (width > 1)
        return lineCells(from, to, width);
    if (from.y() > to.y())
        std::swap(from, to);
    CellSet cells;
    int lastX = from.x();
    for (const QPoint point : linePoints(from, to))
        cells.add(boxAround({std::exchange(lastX, point.x()), point.y()}, point));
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

RowTest rowsWhere(const QRect& within, const CellTest& passes)
{
    return [within, passes](int y) {
        std::vector<quint32> passed;
        for (int x = within.left(); x <= within.right(); ++x)
            passed.push_back(passes({x, y}) ? 1 : 0);
        return runsOf(passed, within.left(), 1);
    };
}

CellSet::Row runsOf(std::span<const quint32> cells, int left, quint32 wanted)
{
    CellSet::Row runs;
    for (auto end = cells.begin(); end != cells.end();) {
        const auto begin = std::find(end, cells.end(), wanted);
        end = std::find_if(begin, cells.end(), [wanted](quint32 cell) { return cell != wanted; });
        if (begin != end)
            runs.push_back({left + static_cast<int>(begin - cells.begin()),
                            left + static_cast<int>(end - cells.begin())});
    }
    return runs;
}

CellSet floodCells(const QRect& within, QPoint start, const RowTest& passing)
{
    if (!within.contains(start))
        return {};
    std::vector<std::optional<CellSet::Row>> unreached(within.height());
    std::vector<CellSet::Row> reached(within.height());
    std::vector<std::pair<int, CellSet::Span>> waiting{
        {start.y() - within.top(), {start.x(), start.x() + 1}}};
    while (!waiting.empty()) {
        const auto [row, beside] = waiting.back();
        waiting.pop_back();
        if (row < 0 || row >= within.height())
            continue;
        if (!unreached[row])
            unreached[row] = passing(within.top() + row);
        CellSet::Row& runs = *unreached[row];
        const auto first = std::ranges::upper_bound(runs, beside.begin, {}, &CellSet::Span::end);
        auto last = first;
        for (; last != runs.end() && last->begin < beside.end; ++last) {
            reached[row].push_back(*last);
            waiting.emplace_back(row - 1, *last);
            waiting.emplace_back(row + 1, *last);
        }
        runs.erase(first, last);
    }
    return matchingRows(within, [&](int y) {
        CellSet::Row& runs = reached[y - within.top()];
        std::ranges::sort(runs, {}, &CellSet::Span::begin);
        return std::move(runs);
    });
}

CellSet matchingRows(const QRect& within, const RowTest& passing)
{
    CellSet cells;
    for (int y = within.top(); y <= within.bottom(); ++y)
        for (const CellSet::Span span : passing(y))
            cells.add(y, span);
    return cells;
}

CellSet matchingCells(const QRect& within, const CellTest& passes)
{
    return matchingRows(within, rowsWhere(within, passes));
}

quint32 scatter(QPoint cell, quint32 seed)
{
    return static_cast<quint32>(qHashMulti(seed, cell.x(), cell.y()) * 0x9E3779B97F4A7C15ULL >> 32U);
}

} // namespace ws
