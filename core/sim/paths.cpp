#include "core/sim/paths.h"

#include "core/sim/scope.h"

#include <algorithm>
#include <queue>

namespace ws {
namespace {

bool blocks(const State& state, const Id& id)
{
    if (state.kind(id) == Kind::Door)
        return isClosed(state, id) || (!state.flag(id, u"openable") && state.flag(id, u"solid"));
    return state.flag(id, u"solid") || state.flag(id, u"pushable");
}

bool isGateway(const State& state, const Id& id, const Id& place)
{
    const Kind kind = state.kind(id);
    return (isPlace(kind) || kind == Kind::Portal || kind == Kind::Door) &&
           !exitThrough(state, id, place).place.isEmpty();
}

bool isFreeToStandOn(const State& state, const Id& place, QPoint tile, const Id& mover)
{
    return isFree(state, place, tile, mover) && gatewayAt(state, place, tile).isEmpty();
}

/// An A* search, whose ties are broken the same way everywhere.
class PathSearch {
public:
    PathSearch(const State& state, const TileMap& map, const PathQuery& query)
        : m_state(state), m_map(map), m_query(query)
    {
    }

    std::optional<QList<QPoint>> run()
    {
        reach(m_query.from, m_query.from, 0);
        while (!m_open.empty() && m_reached.size() <= m_query.tileBudget) {
            const auto [estimate, remaining, y, x] = m_open.top();
            m_open.pop();
            const QPoint tile(x, y);
            const int cost = m_reached[tile].cost;
            if (remaining == 0)
                return pathTo(tile);
            if (cost + remaining < estimate)
                continue;
            for (const QPoint side : sides) {
                const auto known = m_reached.constFind(tile + side);
                if (known != m_reached.cend() && known->cost <= cost + 1)
                    continue;
                const auto step = costOf(tile + side);
                if (!step)
                    m_reached.insert(tile + side, {tile, 0});
                else if (known == m_reached.cend() || cost + *step < known->cost)
                    reach(tile + side, tile, cost + *step);
            }
        }
        return std::nullopt;
    }

private:
    struct Reached {
        QPoint from;
        int cost = 0;
    };
    using Candidate = std::tuple<int, int, int, int>;

    int distanceLeft(QPoint tile) const
    {
        const QRect& goal = m_query.goal;
        const int distance = std::max({goal.left() - tile.x(), tile.x() - goal.right(), 0}) +
                             std::max({goal.top() - tile.y(), tile.y() - goal.bottom(), 0});
        return qMax(0, distance - (m_query.besideGoal ? 1 : 0));
    }

    void reach(QPoint tile, QPoint from, int cost)
    {
        m_reached.insert(tile, {from, cost});
        const int remaining = distanceLeft(tile);
        m_open.emplace(cost + remaining, remaining, tile.y(), tile.x());
    }

    std::optional<int> costOf(QPoint tile) const
    {
        constexpr int detourForGate = 4;
        constexpr int detourForCharacter = 40;
        if (!isOpenGround(m_state, m_map, tile))
            return std::nullopt;
        int cost = 1;
        for (const ObjectOnTile& entry : m_state.objectsIn(m_query.place, QRect(tile, tile))) {
            const Id& id = entry.id;
            if (id == m_query.mover)
                continue;
            if (isGateway(m_state, id, m_query.place) && m_query.goal != QRect(tile, tile))
                return std::nullopt;
            if (!blocks(m_state, id))
                continue;
            const Kind kind = m_state.kind(id);
            if (kind == Kind::Door && isClosed(m_state, id) && !m_state.flag(id, u"locked"))
                cost += detourForGate;
            else if (isCharacter(kind) && (m_query.mover != m_state.player() || givesWay(m_state, id)))
                cost += detourForCharacter;
            else
                return std::nullopt;
        }
        return cost;
    }

    QList<QPoint> pathTo(QPoint tile) const
    {
        QList<QPoint> path;
        for (; tile != m_query.from; tile = m_reached[tile].from)
            path.prepend(tile);
        return path;
    }

    const State& m_state;
    const TileMap& m_map;
    const PathQuery& m_query;
    QHash<QPoint, Reached> m_reached;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> m_open;
};

QPoint clampedTo(const QRect& area, QPoint tile)
{
    return {qBound(area.left(), tile.x(), area.right()), qBound(area.top(), tile.y(), area.bottom())};
}

/// The free tile of `area` nearest to `centre`, which lies in it.
std::optional<QPoint> nearestFreeIn(const State& state, const Id& place, const QRect& area, QPoint centre,
                                    const Id& mover)
{
    constexpr int mostTiles = 1'000'000;
    int tried = 0;
    for (int distance = 0; distance < area.width() + area.height() && tried < mostTiles; ++distance) {
        const int lowest = qMax(-distance, area.top() - centre.y());
        for (int dy = qMin(distance, area.bottom() - centre.y()); dy >= lowest; --dy) {
            const int dx = distance - qAbs(dy);
            for (const QPoint tile : {centre + QPoint(dx, dy), centre + QPoint(-dx, dy)}) {
                if (!area.contains(tile))
                    continue;
                if (isFreeToStandOn(state, place, tile, mover))
                    return tile;
                ++tried;
            }
        }
    }
    return std::nullopt;
}

} // namespace

const TileMap* tilesOf(const State& state, const Id& place)
{
    const TileMap* map = state.world().map(state.sheetOf(place));
    return map && !map->bounds().isEmpty() ? map : nullptr;
}

bool givesWay(const State& state, const Id& id)
{
    return state.kind(id) == Kind::Npc &&
           (state.number(id, u"wander") > 0 || !state.reference(id, u"follow").isEmpty() ||
            !state.get(id, goalName).isEmpty());
}

bool isOpenGround(const State& state, const TileMap& map, QPoint tile)
{
    if (!map.bounds().contains(tile) || map.isSolid(state.lowestCell(map, tile)))
        return false;
    for (size_t layer = 1; layer < map.layers.size(); ++layer) {
        if (map.isSolid(map.cell(layer, tile)))
            return false;
    }
    return true;
}

Id blockerAt(const State& state, const Id& place, QPoint tile, const Id& mover)
{
    Id blocker;
    for (const Id& id : state.objectsAt(place, tile)) {
        // A character who stands with something solid must not hide it.
        if (id != mover && blocks(state, id) && (blocker.isEmpty() || isCharacter(state.kind(blocker))))
            blocker = id;
    }
    return blocker;
}

bool isFree(const State& state, const Id& place, QPoint tile, const Id& mover)
{
    const TileMap* map = tilesOf(state, place);
    return map && isOpenGround(state, *map, tile) && blockerAt(state, place, tile, mover).isEmpty();
}

Id gatewayAt(const State& state, const Id& place, QPoint tile)
{
    for (const Id& id : state.objectsAt(place, tile)) {
        if (isGateway(state, id, place))
            return id;
    }
    return {};
}

std::optional<QPoint> nearestFreeTile(const State& state, const Id& place, QPoint tile, const Id& mover)
{
    const TileMap* map = tilesOf(state, place);
    if (!map)
        return std::nullopt;
    if (isFree(state, place, tile, mover))
        return tile;
    return nearestFreeIn(state, place, map->bounds(), clampedTo(map->bounds(), tile), mover);
}

QRect edgeOf(const QRect& bounds, QPoint step)
{
    if (step.y() != 0)
        return {bounds.left(), step.y() < 0 ? bounds.top() : bounds.bottom(), bounds.width(), 1};
    return {step.x() < 0 ? bounds.left() : bounds.right(), bounds.top(), 1, bounds.height()};
}

std::optional<QPoint> arrivalTile(const State& state, const Id& place, const Id& mover, QPoint heading,
                                  std::optional<QPoint> from)
{
    const TileMap* map = tilesOf(state, place);
    if (!map)
        return std::nullopt;
    if (const auto entry = parsePoint(state.get(place, u"entry")))
        return nearestFreeTile(state, place, *entry, mover).value_or(*entry);
    const QRect bounds = map->bounds();
    for (const QPoint side :
         {heading.isNull() ? sides[2] : -heading, sides[2], sides[3], sides[1], sides[0]}) {
        const QRect edge = edgeOf(bounds, side);
        if (const auto tile =
                nearestFreeIn(state, place, edge, clampedTo(edge, from.value_or(bounds.center())), mover))
            return tile;
    }
    const QPoint doorstep(bounds.center().x(), bounds.bottom());
    return nearestFreeIn(state, place, bounds, doorstep, mover).value_or(doorstep);
}

std::optional<QList<QPoint>> findPath(const State& state, const PathQuery& query)
{
    const TileMap* map = tilesOf(state, query.place);
    return map ? PathSearch(state, *map, query).run() : std::nullopt;
}

} // namespace ws
