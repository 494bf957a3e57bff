#pragma once

#include "editor/views/rooms/room_layout.h"

#include <QPainterPath>

namespace ws {
class Document;
}

namespace ws::rooms {

/// How a link is drawn.
struct Route {
    struct End {
        QPointF point;   ///< On the edge of the box.
        QPointF heading; ///< Away from the box, of length 1.
    };
    std::array<End, 2> ends;
    QPainterPath path;
    QRectF bounds;
    bool isFar = false; ///< Shown as a stub at each end, unless it is singled out.
};

/// The point of a box's edge for a compass step.
QPointF portOf(const QRectF& box, QPoint step);
QPointF unitVector(QPointF vector);

/// A world's places as boxes and lines. Boxes stay where they are as the world changes.
class RoomDiagram {
public:
    explicit RoomDiagram(const Document& document);

    void follow(const QSet<Id>& changed);
    /// Lays out afresh all places that have no `diagram`.
    void layOutAgain();
    /// Shows these boxes that far from their positions, while they are dragged.
    void setDragged(const QStringList& places, QPoint offset);

    const RoomGraph& graph() const { return m_graph; }
    const Positions& positions() const { return m_positions; }
    QRectF box(const Id& place) const;
    /// One for each of the graph's links.
    const std::vector<Route>& routes() const { return m_routes; }
    QRectF bounds() const;
    Id startPlace() const;

    Id placeAt(QPointF point, double margin = 0) const;
    /// The far lines of the places that are `singledOut` count whole, as they are drawn.
    const Link* linkAt(QPointF point, double margin, const QStringList& singledOut) const;

private:
    /// The compass point at which that side of the link meets its box, if any.
    const Direction* portFor(const Link& link, size_t side) const;
    Route routeOf(const Link& link) const;
    void reroute();

    const Document& m_document;
    RoomGraph m_graph;
    Positions m_automatic; ///< Where a box goes back to if its `diagram` is removed.
    Positions m_positions;
    Floor m_floor;
    QSet<Id> m_dragged;
    QPoint m_dragOffset;
    std::vector<Route> m_routes;
};

} // namespace ws::rooms
