#include "core/sim/routes.h"

#include <algorithm>

namespace ws {
namespace {

/// Nothing unless the player stands on tiles.
std::optional<PathQuery> playersQuery(const State& state)
{
    const Id place = here(state);
    const auto tile = tilesOf(state, place) ? state.tileIn(state.player(), place) : std::nullopt;
    return tile ? std::optional(PathQuery{place, state.player(), *tile}) : std::nullopt;
}

Path shorter(Path a, Path b)
{
    return !a || (b && b->size() < a->size()) ? std::move(b) : std::move(a);
}

Path pathToTile(const State& state, PathQuery query, QPoint tile, bool beside)
{
    query.goal = QRect(tile, tile);
    query.besideGoal = beside;
    return findPath(state, query);
}

/// To the sides towards which `heading` points; to any, if it is 0 0.
Path pathToEdge(const State& state, PathQuery query, QPoint heading)
{
    const TileMap* map = tilesOf(state, query.place);
    Path best;
    for (const QPoint side : sides) {
        if (map && (heading.isNull() || QPoint::dotProduct(side, heading) > 0)) {
            query.goal = edgeOf(map->bounds(), side);
            best = shorter(best, findPath(state, query));
        }
    }
    return best;
}

/// The doors, portals and icons of a place, each as an exit whose target is that gateway.
std::vector<Exit> gatewaysOf(const State& state, const Id& place)
{
    std::vector<Exit> gateways;
    for (const Id& id : thingsIn(state, place)) {
        if (Exit exit = exitThrough(state, id, place); !exit.place.isEmpty())
            gateways.push_back(std::move(exit));
    }
    return gateways;
}

Path pathToGateway(const State& state, const PathQuery& query, const Id& gateway)
{
    const auto tile = state.tileIn(gateway, query.place);
    if (!tile || *tile == query.from)
        return QList<QPoint>();
    // Whoever stands on it bars the way.
    const Id blocker = blockerAt(state, query.place, *tile, query.mover);
    if (!blocker.isEmpty() && blocker != gateway && query.mover == state.player() &&
        !givesWay(state, blocker))
        return std::nullopt;
    return pathToTile(state, query, *tile, true);
}

/// `heading` is the direction that was asked for, which may differ from the exit's way.
Path pathToExit(const State& state, const PathQuery& query, const Exit& exit, QPoint heading)
{
    const Id named = fold(exit.target);
    if (state.tileIn(named, query.place) && !isPlace(state.kind(named)))
        return pathToGateway(state, query, named);
    const bool isByEdge = !heading.isNull() || exit.target.isEmpty();
    if (isByEdge) {
        if (Path path = pathToEdge(state, query, heading))
            return path;
    }
    Path best;
    bool hasGateway = false;
    for (const Exit& gateway : gatewaysOf(state, query.place)) {
        // A door has its own lock and rules, which another exit must not slip past.
        if (gateway.place == exit.place && gateway.door.isEmpty() &&
            state.tileIn(gateway.target, query.place)) {
            hasGateway = true;
            best = shorter(best, pathToGateway(state, query, gateway.target));
        }
    }
    return hasGateway || isByEdge ? best : QList<QPoint>();
}

QPoint headingOf(const QString& way)
{
    const Direction* direction = findDirection(way);
    return direction ? direction->step : QPoint();
}

Exit nearestWayIn(const State& state, const Id& place)
{
    const QPoint from = state.tileIn(state.player(), place).value_or(QPoint());
    std::vector<Exit> gateways = gatewaysOf(state, place);
    std::erase_if(gateways, [&](const Exit& exit) { return !isPlace(state.kind(exit.target)); });
    const auto nearest = std::ranges::min_element(gateways, {}, [&](const Exit& exit) {
        return (state.tileIn(exit.target, place).value_or(from) - from).manhattanLength();
    });
    return nearest == gateways.end() ? Exit{u"in"_s} : *nearest;
}

/// Every way on from a place: its exits, then its gateways.
std::vector<std::pair<Action, Exit>> waysOn(const State& state, const Id& place)
{
    std::vector<std::pair<Action, Exit>> ways;
    for (const Exit& exit : exitsOf(state, place))
        ways.push_back({{.verb = u"go"_s, .way = exit.way}, exit});
    for (const Exit& exit : gatewaysOf(state, place)) {
        if (exit.door.isEmpty() || state.tileIn(exit.door, place))
            ways.push_back({{.verb = u"go"_s, .noun = exit.target}, exit});
    }
    return ways;
}

/// Searches outwards from `from`, and gives the index in `first` of the way that starts the best journey.
template <class Filter>
std::optional<size_t> bestFirstWay(const State& state, const Id& from,
                                   const std::vector<std::pair<Action, Exit>>& first, const Id& destination,
                                   const Filter& mayUse)
{
    QSet<Id> seen{from};
    QList<std::pair<Id, size_t>> frontier;
    const auto reach = [&](const Exit& exit, size_t firstWay) {
        if (!exit.place.isEmpty() && !seen.contains(exit.place) && mayUse(exit)) {
            seen.insert(exit.place);
            frontier.append({exit.place, firstWay});
        }
    };
    for (size_t index = 0; index < first.size(); ++index)
        reach(first[index].second, index);
    while (!frontier.isEmpty()) {
        const auto [place, firstWay] = frontier.takeFirst();
        if (place == destination)
            return firstWay;
        for (const auto& way : waysOn(state, place))
            reach(way.second, firstWay);
    }
    return std::nullopt;
}

} // namespace

Exit exitFor(const State& state, const Action& action)
{
    const Id place = here(state);
    const std::vector<Exit> exits = exitsOf(state, place);
    if (!action.noun.isEmpty()) {
        Exit exit = exitThrough(state, action.noun, place);
        // Rules for a way must see it however it was taken.
        const auto listed =
            std::ranges::find_if(exits, [&](const Exit& other) { return fold(other.target) == action.noun; });
        if (listed != exits.end())
            exit.way = listed->way;
        return exit;
    }
    const QString way = wayName(action.way);
    if (const auto exit = std::ranges::find(exits, way, &Exit::way); exit != exits.end())
        return *exit;
    if (way == u"in"_s)
        return nearestWayIn(state, place);
    const auto out = std::ranges::find(exits, u"out"_s, &Exit::way);
    const bool leavesIcon = out != exits.end() && !state.location(place).isEmpty() && tilesOf(state, place);
    return leavesIcon && !headingOf(way).isNull() ? *out : Exit{way};
}

Path pathToThing(const State& state, const Id& id)
{
    const auto query = playersQuery(state);
    const auto tile = query && !id.isEmpty() ? state.tileIn(id, query->place) : std::nullopt;
    return tile ? pathToTile(state, *query, *tile, true) : QList<QPoint>();
}

Path pathFor(const State& state, const Action& action)
{
    const auto query = playersQuery(state);
    if (!query)
        return QList<QPoint>();
    if (action.verb == u"go"_s) {
        const Exit exit = exitFor(state, action);
        if (!action.noun.isEmpty())
            return exit.place.isEmpty() ? pathToThing(state, action.noun)
                                        : pathToGateway(state, *query, action.noun);
        return exit.place.isEmpty() ? QList<QPoint>()
                                    : pathToExit(state, *query, exit, headingOf(action.way));
    }
    if (action.verb == u"go-to"_s && action.tile) {
        const Id gateway = gatewayAt(state, query->place, *action.tile);
        return gateway.isEmpty() ? pathToTile(state, *query, *action.tile, false)
                                 : pathToGateway(state, *query, gateway);
    }
    const QPoint push = action.verb == u"push"_s ? headingOf(action.way) : QPoint();
    if (const auto block = state.tileIn(action.noun, query->place);
        block && push.manhattanLength() == 1 && state.flag(action.noun, u"pushable")) {
        const bool isClear =
            *block - push == query->from || gatewayAt(state, query->place, *block - push).isEmpty();
        return isClear ? pathToTile(state, *query, *block - push, false) : std::nullopt;
    }
    const bool isInHand = action.noun.isEmpty() || state.isWithin(action.noun, state.player());
    return pathToThing(state, isInHand && action.verb != u"ask"_s ? action.second : action.noun);
}

Path pathOutTowards(const State& state, const PathQuery& query, const Id& destination)
{
    const auto ways = waysOn(state, query.place);
    const auto best = bestFirstWay(state, query.place, ways, destination, [](const Exit&) { return true; });
    if (!best)
        return pathToEdge(state, query, {});
    const auto& [action, exit] = ways[*best];
    return action.noun.isEmpty() ? pathToExit(state, query, exit, headingOf(exit.way))
                                 : pathToGateway(state, query, action.noun);
}

std::optional<Action> firstLegTo(const State& state, const Id& destination)
{
    const Id place = here(state);
    auto ways = waysOn(state, place);
    std::erase_if(ways, [&](const auto& way) {
        return (!way.first.noun.isEmpty() && !canSee(state, way.first.noun)) || !pathFor(state, way.first);
    });
    // A locked door is tried only if there is no other way, so that the player hears of it.
    for (const bool avoidsLocks : {true, false}) {
        const auto best = bestFirstWay(state, place, ways, destination, [&](const Exit& exit) {
            return state.flag(exit.place, u"visited") &&
                   !(avoidsLocks && state.flag(exit.door, u"locked") && isClosed(state, exit.door));
        });
        if (best)
            return ways[*best].first;
    }
    return std::nullopt;
}

} // namespace ws
