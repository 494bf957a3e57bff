#include "editor/views/rooms/floor.h"

#include "core/world/vocabulary.h"

#include <algorithm>

namespace ws::rooms {
namespace {

QPoint cellOf(QPoint position)
{
    return QPointF(1.0 * position.x() / pitch.width(), 1.0 * position.y() / pitch.height()).toPoint();
}

} // namespace

QPoint inPixels(QPoint cell)
{
    return {cell.x() * pitch.width(), cell.y() * pitch.height()};
}

Floor::Floor(const Positions& positions)
{
    for (const QPoint position : positions)
        add(position);
}

void Floor::add(QPoint position)
{
    m_byCell[cellOf(position)].push_back(position);
    m_bounds |= QRect(position, position);
}

bool Floor::hasMiddleNear(QPoint point, QSize reach) const
{
    const QPoint corner(reach.width(), reach.height());
    const QRect cells(cellOf(point - corner), cellOf(point + corner));
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            for (const QPoint other : m_byCell.value({x, y})) {
                if (std::abs(other.x() - point.x()) < reach.width() &&
                    std::abs(other.y() - point.y()) < reach.height())
                    return true;
            }
        }
    }
    return false;
}

bool Floor::isInBox(QPoint point) const
{
    return hasMiddleNear(point, boxSize / 2 - QSize(3, 3));
}

bool Floor::hasRoomFor(QPoint position) const
{
    return !hasMiddleNear(position, boxSize + QSize(20, 20));
}

QPoint Floor::fit(const QList<QPoint>& shape, QPoint wanted, QPoint step) const
{
    for (int ring = 0;; ring += 1 + ring / 8) {
        QList<QPoint> offsets;
        for (const Direction& direction : directions()) {
            if (!direction.step.isNull())
                offsets << direction.step * ring;
        }
        std::ranges::sort(offsets, {}, [&](QPoint offset) {
            return std::tuple(QPoint::dotProduct(offset, step) < 0, offset.manhattanLength(), -offset.x(),
                              -offset.y());
        });
        for (const QPoint offset : offsets) {
            const QPoint shift = wanted + inPixels(offset);
            if (std::ranges::all_of(shape, [&](QPoint each) { return hasRoomFor(each + shift); }))
                return shift;
        }
    }
}

} // namespace ws::rooms
