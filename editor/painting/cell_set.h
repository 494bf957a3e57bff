#pragma once

#include <QRect>
#include <vector>

namespace ws {

/// Any set of tiles or pixels. Unlike QRegion it finds a row at once, however ragged the set is.
class CellSet {
public:
    /// From `begin` up to, but without, `end`.
    struct Span {
        int begin = 0;
        int end = 0;
        bool operator==(const Span&) const = default;
    };
    using Row = std::vector<Span>;

    CellSet() = default;
    explicit CellSet(const QRect& area);

    bool isEmpty() const { return m_bounds.isEmpty(); }
    QRect bounds() const { return m_bounds; }
    qint64 count() const;
    bool contains(QPoint cell) const;
    /// Sorted, and no two of its spans touch.
    const Row& row(int y) const;

    void add(int y, Span span);
    void add(const QRect& area);

    CellSet united(const CellSet& other) const;
    CellSet intersected(const CellSet& other) const;
    CellSet subtracted(const CellSet& other) const;
    CellSet clipped(const QRect& area) const;
    CellSet translated(QPoint offset) const;
    /// The cells that have a side on the outside.
    CellSet outline() const;

    template <class Visit>
    void forEach(const QRect& within, const Visit& visit) const
    {
        const QRect area = within & m_bounds;
        for (int y = area.top(); y <= area.bottom(); ++y)
            for (const Span span : row(y))
                for (int x = std::max(span.begin, area.left()); x < span.end && x <= area.right(); ++x)
                    visit(QPoint(x, y));
    }

private:
    CellSet combined(const CellSet& other, bool (*keep)(bool inThis, bool inOther)) const;

    QRect m_bounds;
    std::vector<Row> m_rows;
};

} // namespace ws
