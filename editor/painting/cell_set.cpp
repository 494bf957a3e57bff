#include "editor/painting/cell_set.h"

#include <algorithm>
#include <limits>

namespace ws {

namespace {

/// A row's spans as one rising list of the places at which it starts and stops.
int edgeAt(const CellSet::Row& row, size_t index)
{
    if (index >= row.size() * 2)
        return std::numeric_limits<int>::max();
    return index % 2 == 0 ? row[index / 2].begin : row[index / 2].end;
}

} // namespace

CellSet::CellSet(const QRect& area)
{
    add(area);
}

qint64 CellSet::count() const
{
    qint64 total = 0;
    for (const Row& spans : m_rows)
        for (const Span span : spans)
            total += span.end - span.begin;
    return total;
}

bool CellSet::contains(QPoint cell) const
{
    const Row& spans = row(cell.y());
    const auto found = std::ranges::upper_bound(spans, cell.x(), {}, &Span::end);
    return found != spans.end() && found->begin <= cell.x();
}

const CellSet::Row& CellSet::row(int y) const
{
    static const Row none;
    return y < m_bounds.top() || y > m_bounds.bottom() ? none : m_rows[y - m_bounds.top()];
}

void CellSet::add(int y, Span span)
{
    if (span.begin >= span.end)
        return;
    if (!isEmpty() && y < m_bounds.top())
        m_rows.insert(m_rows.begin(), m_bounds.top() - y, {});
    m_bounds |= QRect(span.begin, y, span.end - span.begin, 1);
    m_rows.resize(m_bounds.height());

    Row& spans = m_rows[y - m_bounds.top()];
    if (spans.empty() || spans.back().end < span.begin) {
        spans.push_back(span);
        return;
    }
    const auto first = std::ranges::lower_bound(spans, span.begin, {}, &Span::end);
    auto last = first;
    for (; last != spans.end() && last->begin <= span.end; ++last)
        span = {std::min(span.begin, last->begin), std::max(span.end, last->end)};
    spans.insert(spans.erase(first, last), span);
}

void CellSet::add(const QRect& area)
{
    for (int y = area.top(); y <= area.bottom(); ++y)
        add(y, {area.left(), area.right() + 1});
}

CellSet CellSet::combined(const CellSet& other, bool (*keep)(bool, bool)) const
{
    CellSet result;
    const QRect area = m_bounds | other.m_bounds;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const Row& mine = row(y);
        const Row& theirs = other.row(y);
        size_t i = 0;
        size_t j = 0;
        int previous = 0;
        while (i < mine.size() * 2 || j < theirs.size() * 2) {
            const int x = std::min(edgeAt(mine, i), edgeAt(theirs, j));
            if (keep(i % 2 == 1, j % 2 == 1))
                result.add(y, {previous, x});
            i += edgeAt(mine, i) == x ? 1 : 0;
            j += edgeAt(theirs, j) == x ? 1 : 0;
            previous = x;
        }
    }
    return result;
}

CellSet CellSet::united(const CellSet& other) const
{
    return combined(other, [](bool a, bool b) { return a || b; });
}

CellSet CellSet::intersected(const CellSet& other) const
{
    return combined(other, [](bool a, bool b) { return a && b; });
}

CellSet CellSet::subtracted(const CellSet& other) const
{
    return combined(other, [](bool a, bool b) { return a && !b; });
}

CellSet CellSet::clipped(const QRect& area) const
{
    CellSet result;
    const QRect kept = area & m_bounds;
    for (int y = kept.top(); y <= kept.bottom(); ++y)
        for (const Span span : row(y))
            result.add(y, {std::max(span.begin, kept.left()), std::min(span.end, kept.right() + 1)});
    return result;
}

CellSet CellSet::translated(QPoint offset) const
{
    CellSet result = *this;
    result.m_bounds.translate(offset);
    for (Row& spans : result.m_rows)
        for (Span& span : spans)
            span = {span.begin + offset.x(), span.end + offset.x()};
    return result;
}

CellSet CellSet::outline() const
{
    CellSet inside = *this;
    for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
        inside = inside.intersected(translated(step));
    return subtracted(inside);
}

} // namespace ws
