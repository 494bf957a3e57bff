#pragma once

#include "core/files/text.h"

#include <QHash>
#include <QRect>

namespace ws::rooms {

constexpr QSize boxSize(136, 60);
/// From one box to the next in the automatic layout.
constexpr QSize pitch(220, 140);

/// The middles of places' boxes.
using Positions = QHash<Id, QPoint>;

QPoint inPixels(QPoint cell);

/// Where boxes stand, for asking what is near a point.
class Floor {
public:
    explicit Floor(const Positions& positions = {});

    void add(QPoint position);
    /// Of the boxes' middles.
    const QRect& bounds() const { return m_bounds; }
    bool isInBox(QPoint point) const;
    bool hasRoomFor(QPoint position) const;
    /// Where all of `shape` fits, as near to `wanted` as may be, and rather further on by `step`.
    QPoint fit(const QList<QPoint>& shape, QPoint wanted, QPoint step) const;

private:
    bool hasMiddleNear(QPoint point, QSize reach) const;

    QHash<QPoint, QList<QPoint>> m_byCell;
    QRect m_bounds;
};

} // namespace ws::rooms
