#include "editor/views/rooms/room_diagram.h"

#include "editor/document/document.h"
#include "editor/views/rooms/grid_layout.h"

#include <QPainterPathStroker>
#include <algorithm>
#include <cmath>

namespace ws::rooms {
namespace {

std::optional<QPoint> statedPosition(const Definition& definition, const Id& place)
{
    // Inherited from a template, it would put all the heirs on one spot.
    const Stated stated = definition.stated(place, u"diagram");
    return stated && stated.source->sheet().id == place ? parsePoint(stated.property->value) : std::nullopt;
}

Route::End endOf(const QRectF& box, const Direction* direction, QPointF target)
{
    if (direction && !direction->step.isNull())
        return {portOf(box, direction->step), unitVector(direction->step)};
    const QPointF offset = target - box.center();
    const double reach =
        std::max({std::abs(offset.x()) / box.width(), std::abs(offset.y()) / box.height(), 0.5});
    QPointF point = offset / (2 * reach);
    // The middle of the top and bottom edges belongs to north and south.
    if (std::abs(point.x()) < box.width() / 4)
        point.setX(std::copysign(box.width() / 4, std::abs(point.x()) < 1 ? 1 : point.x()));
    return {box.center() + point, unitVector(offset)};
}

} // namespace

QPointF portOf(const QRectF& box, QPoint step)
{
    const double rounding = step.manhattanLength() == 2 ? 2 : 0;
    return box.center() +
           QPointF(step.x() * (box.width() / 2 - rounding), step.y() * (box.height() / 2 - rounding));
}

QPointF unitVector(QPointF vector)
{
    const double length = std::hypot(vector.x(), vector.y());
    return length > 0 ? vector / length : QPointF(1, 0);
}

RoomDiagram::RoomDiagram(const Document& document) : m_document(document), m_graph(document.definition())
{
    layOutAgain();
}

void RoomDiagram::layOutAgain()
{
    Positions stated;
    for (const Id& place : m_graph.places()) {
        if (const auto position = statedPosition(m_document.definition(), place))
            stated.insert(place, *position);
    }
    m_positions = firstLayout(m_graph, stated, startPlace());
    m_automatic = m_positions;
    m_automatic.removeIf([&](const auto& entry) { return stated.contains(entry.key()); });
    reroute();
}

void RoomDiagram::follow(const QSet<Id>& changed)
{
    const Definition& definition = m_document.definition();
    bool differs = m_graph.follow(definition, changed);
    for (const Id& id : changed) {
        std::optional<QPoint> position;
        if (definition.places().contains(id)) {
            position = statedPosition(definition, id);
            if (!position && m_automatic.contains(id))
                position = m_automatic.value(id);
        }
        if (!position) {
            differs = m_positions.remove(id) || differs;
        } else if (!m_positions.contains(id) || m_positions.value(id) != *position) {
            m_positions.insert(id, *position);
            differs = true;
        }
    }
    if (m_positions.size() != m_graph.places().size()) {
        const Positions before = m_positions;
        m_positions = placeRooms(m_graph, before, startPlace());
        for (const Id& place : m_graph.places()) {
            if (!before.contains(place))
                m_automatic.insert(place, m_positions.value(place));
        }
    }
    if (differs)
        reroute();
}

void RoomDiagram::setDragged(const QStringList& places, QPoint offset)
{
    QSet<Id> moved = m_dragged;
    m_dragged = QSet<Id>(places.begin(), places.end());
    m_dragOffset = offset;
    moved += m_dragged;
    for (size_t index = 0; index < m_routes.size(); ++index) {
        const Link& link = m_graph.links()[index];
        if (moved.contains(link.places[0]) || moved.contains(link.places[1]))
            m_routes[index] = routeOf(link);
    }
}

QRectF RoomDiagram::box(const Id& place) const
{
    QRectF box({}, boxSize);
    box.moveCenter(m_positions.value(place) + (m_dragged.contains(place) ? m_dragOffset : QPoint()));
    return box;
}

QRectF RoomDiagram::bounds() const
{
    QRectF all;
    for (const Id& place : m_graph.places())
        all |= box(place);
    return all;
}

Id RoomDiagram::startPlace() const
{
    return m_document.state().placeOf(m_document.definition().player());
}

Id RoomDiagram::placeAt(QPointF point, double margin) const
{
    Id nearest;
    double least = HUGE_VAL;
    for (const auto& [place, position] : m_positions.asKeyValueRange()) {
        const double distance = std::max(std::abs(point.x() - position.x()) - boxSize.width() / 2.0,
                                         std::abs(point.y() - position.y()) - boxSize.height() / 2.0);
        if (distance <= margin && distance < least) {
            nearest = place;
            least = distance;
        }
    }
    return nearest;
}

const Link* RoomDiagram::linkAt(QPointF point, double margin, const QStringList& singledOut) const
{
    QPainterPathStroker stroker;
    stroker.setWidth(2 * margin);
    for (size_t index = 0; index < m_routes.size(); ++index) {
        const Route& route = m_routes[index];
        const auto isOnStub = [&](const Route::End& end) {
            return QLineF(end.point + end.heading * 16, point).length() < 16;
        };
        const auto& [one, other] = m_graph.links()[index].places;
        const bool asStubs = route.isFar && !singledOut.contains(one) && !singledOut.contains(other);
        if (asStubs ? std::ranges::any_of(route.ends, isOnStub)
                    : route.bounds.contains(point) && stroker.createStroke(route.path).contains(point))
            return &m_graph.links()[index];
    }
    return nullptr;
}

const Direction* RoomDiagram::portFor(const Link& link, size_t side) const
{
    if (const Direction* own = link.direction(side); own && !own->step.isNull())
        return own;
    // A line that comes straight on ends at the point that faces it, unless another exit leaves from there.
    const Direction* coming = link.direction(1 - side);
    const Id& place = link.places[side];
    if (!coming ||
        coming != directionOf((box(place).center() - box(link.places[1 - side]).center()).toPoint()))
        return nullptr;
    const Definition& definition = m_document.definition();
    const Direction* facing = findDirection(coming->opposite);
    const bool isTaken = definition.stated(place, QString(u"exit."_s + facing->name)) ||
                         definition.stated(place, QString(u"exit."_s + facing->abbreviation));
    return isTaken ? nullptr : facing;
}

Route RoomDiagram::routeOf(const Link& link) const
{
    const std::array boxes{box(link.places[0]), box(link.places[1])};
    Route route;
    for (const size_t side : {0, 1})
        route.ends[side] = endOf(boxes[side], portFor(link, side), boxes[1 - side].center());
    const auto& [from, to] = route.ends;
    const QPointF straight = to.point - from.point;
    const auto handle = [&](const Route::End& end, QPointF towards) {
        // A line that sets out the wrong way needs room to turn around its box.
        const bool turnsBack = QPointF::dotProduct(end.heading, towards) < 0;
        return end.point + end.heading * (turnsBack ? 90 : std::min(50.0, QLineF({}, straight).length() / 3));
    };
    route.path.moveTo(from.point);
    const QPointF fromHandle = handle(from, straight);
    const QPointF toHandle = handle(to, -straight);
    route.path.cubicTo(fromHandle, toHandle, to.point);
    route.bounds = route.path.controlPointRect().adjusted(-60, -40, 60, 40);

    const QPointF apart = boxes[1].center() - boxes[0].center();
    const double span = std::max(std::abs(apart.x()) / pitch.width(), std::abs(apart.y()) / pitch.height());
    route.isFar = span > (link.isByWordAlone() ? 1 : link.isOneWay() ? 2 : longestLine) + 0.5;
    // A line that runs under a box would seem to end there.
    constexpr int samples = 12;
    const bool isDragged = m_dragged.contains(link.places[0]) || m_dragged.contains(link.places[1]);
    for (int sample = 1; sample < samples && !route.isFar && !isDragged; ++sample) {
        const double t = 1.0 * sample / samples;
        const QPointF point = std::pow(1 - t, 3) * from.point +
                              3 * t * (1 - t) * ((1 - t) * fromHandle + t * toHandle) +
                              std::pow(t, 3) * to.point;
        route.isFar =
            m_floor.isInBox(point.toPoint()) && !boxes[0].contains(point) && !boxes[1].contains(point);
    }
    return route;
}

void RoomDiagram::reroute()
{
    m_floor = Floor(m_positions);
    m_routes.clear();
    for (const Link& link : m_graph.links())
        m_routes.push_back(routeOf(link));
}

} // namespace ws::rooms
