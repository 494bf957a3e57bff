#include "editor/views/rooms/room_layout.h"

#include "editor/views/rooms/grid_layout.h"

#include <algorithm>
#include <cmath>

namespace ws::rooms {
namespace {

/// From the link's first place to its second, without the nodes.
Tie tieOf(const Link& link)
{
    const auto stepOf = [&](size_t side) {
        return link.direction(side) ? link.direction(side)->step : QPoint();
    };
    const QPoint forth = stepOf(0);
    const QPoint back = -stepOf(1);
    const QPoint sum = forth + back;
    if (!sum.isNull()) {
        const QPoint step(std::clamp(sum.x(), -1, 1), std::clamp(sum.y(), -1, 1));
        return {.step = step, .strength = forth == back ? 8 : link.isOneWay() ? 3 : 4};
    }
    for (const size_t side : {0, 1}) {
        const Direction* direction = link.direction(side);
        if (direction && (direction->name == u"up" || direction->name == u"down"))
            return {.step = QPoint(0, -1) * ((direction->name == u"up") == (side == 0) ? 1 : -1),
                    .strength = 2};
    }
    return {.strength = link.isByWordAlone() ? 1 : 3};
}

class RoomPlacer {
public:
    RoomPlacer(const RoomGraph& graph, const Positions& settled) : m_positions(settled), m_floor(settled)
    {
        for (const Id& place : graph.places()) {
            if (!settled.contains(place)) {
                m_nodes.insert(place, static_cast<int>(m_ids.size()));
                m_ids << place;
            }
        }
        std::vector<Tie> ties;
        for (const Link& link : graph.links()) {
            Tie tie = tieOf(link);
            tie.from = m_nodes.value(link.places[0], -1);
            tie.to = m_nodes.value(link.places[1], -1);
            if (tie.from >= 0 && tie.to >= 0)
                ties.push_back(tie);
            else if (tie.to >= 0)
                offerAnchor(tie.to, {settled.value(link.places[0]), tie.step, tie.strength});
            else if (tie.from >= 0)
                offerAnchor(tie.from, {settled.value(link.places[1]), -tie.step, tie.strength});
        }
        m_grid = layOutOnGrid(static_cast<int>(m_ids.size()), ties);
    }

    Positions place(const Id& first)
    {
        if (m_positions.isEmpty() && m_nodes.contains(first))
            offerAnchor(m_nodes.value(first), {.strength = 1});
        std::ranges::sort(m_grid.clusters, {},
                          [](const auto& nodes) { return std::pair(-std::ssize(nodes), nodes.front()); });
        std::vector<std::vector<int>> islands;
        for (const std::vector<int>& cluster : m_grid.clusters) {
            const int node =
                std::ranges::max(cluster, {}, [&](int each) { return m_anchors.value(each).strength; });
            if (m_anchors.contains(node))
                attach(cluster, node);
            else
                islands.push_back(cluster);
        }
        shelve(islands);
        return m_positions;
    }

private:
    struct Anchor {
        QPoint position;
        QPoint step;
        int strength = 0;
    };

    void offerAnchor(int node, const Anchor& anchor)
    {
        if (anchor.strength > m_anchors.value(node).strength)
            m_anchors.insert(node, anchor);
    }

    void put(const std::vector<int>& cluster, QPoint shift)
    {
        for (const int node : cluster)
            m_floor.add(*m_positions.insert(m_ids[node], inPixels(m_grid.cells[node]) + shift));
    }

    void attach(const std::vector<int>& cluster, int node)
    {
        QList<QPoint> shape;
        for (const int each : cluster)
            shape << inPixels(m_grid.cells[each]);
        const Anchor anchor = m_anchors.value(node);
        put(cluster,
            m_floor.fit(shape, anchor.position + inPixels(anchor.step - m_grid.cells[node]), anchor.step));
    }

    /// In rows below everything else.
    void shelve(const std::vector<std::vector<int>>& islands)
    {
        const QRect above = m_floor.bounds();
        const int width =
            std::max(above.width(), pitch.width() * static_cast<int>(3 + std::sqrt(m_ids.size())));
        QPoint next = above.isNull() ? QPoint() : above.bottomLeft() + QPoint(0, pitch.height());
        for (const std::vector<int>& island : islands) {
            QRect cells;
            for (const int node : island)
                cells |= QRect(m_grid.cells[node], QSize(1, 1));
            if (next.x() > above.left() &&
                next.x() + (cells.width() - 1) * pitch.width() > above.left() + width)
                next = {above.left(), m_floor.bounds().bottom() + pitch.height()};
            put(island, next - inPixels(cells.topLeft()));
            next.rx() += cells.width() * pitch.width();
        }
    }

    Positions m_positions;
    Floor m_floor;
    QStringList m_ids;
    QHash<Id, int> m_nodes;
    QHash<int, Anchor> m_anchors;
    GridLayout m_grid;
};

} // namespace

Positions placeRooms(const RoomGraph& graph, const Positions& settled, const Id& first)
{
    return RoomPlacer(graph, settled).place(first);
}

Positions firstLayout(const RoomGraph& graph, const Positions& stated, const Id& first)
{
    // A few moved boxes are adjustments to the automatic layout, and must not drag the rest after them.
    Positions settled = stated;
    if (stated.size() * 2 <= graph.places().size()) {
        const Floor floor(stated);
        const Positions automatic = placeRooms(graph, {}, first);
        for (const auto& [place, position] : automatic.asKeyValueRange()) {
            if (!stated.contains(place) && floor.hasRoomFor(position))
                settled.insert(place, position);
        }
    }
    return placeRooms(graph, settled, first);
}

QPoint freePositionBeside(const Positions& positions, QPoint from, QPoint step)
{
    return Floor(positions).fit({QPoint()}, from + inPixels(step), step);
}

} // namespace ws::rooms
