#include "core/sim/scope.h"
#include "core/state/internals.h"

#include <algorithm>

// The part of scope.h that reads travel tables.
namespace ws {
namespace {

Id placeNamed(const State& state, const Id& id)
{
    const Id current = state.currentId(id);
    return isPlace(state.kind(current)) ? current : Id();
}

Exit exitTo(const State& state, const Id& from, const QString& way, const QString& target)
{
    const auto spot = parseSpot(target);
    if (!spot)
        return {way, target};
    const Id named = state.currentId(spot->place);
    if (isPlace(state.kind(named)))
        return {way, target, {}, named, spot->tile};
    Exit exit = exitThrough(state, named, from);
    exit.way = way;
    exit.target = target;
    return exit;
}

} // namespace

Exit exitThrough(const State& state, const Id& gateway, const Id& place)
{
    const Kind kind = state.kind(gateway);
    if (isPlace(kind))
        return gateway == place ? Exit() : Exit{u"in"_s, gateway, {}, gateway};
    Exit exit{.target = gateway};
    std::vector<Spot> ends;
    if (kind == Kind::Portal) {
        if (const auto to = parseSpot(state.get(gateway, u"to")))
            ends.push_back(*to);
    } else if (kind == Kind::Door) {
        // A door that a rule has removed leaves an open doorway.
        exit.door = state.flag(gateway, removedName) ? Id() : gateway;
        ends = parseSpots(state.get(gateway, u"between"));
        const auto near = std::ranges::find_if(
            ends, [&](const Spot& end) { return placeNamed(state, end.place) == place; });
        if (near != ends.end())
            ends.erase(near);
    }
    if (!ends.empty()) {
        exit.place = placeNamed(state, ends.front().place);
        exit.tile = ends.front().tile;
    }
    return exit;
}

std::vector<Exit> exitsOf(const State& state, const Id& place)
{
    const QString prefix = u"exit."_s;
    std::vector<Exit> exits;
    for (const QString& name : state.names(place, prefix)) {
        const QString way = wayName(name.sliced(prefix.size()));
        // `exit.north` outranks `exit.n`, which sorts before it.
        std::erase_if(exits, [&](const Exit& earlier) { return earlier.way == way; });
        if (const QString target = state.get(place, name); !target.isEmpty())
            exits.push_back(exitTo(state, place, way, target));
    }
    const Id outer = state.placeOf(state.location(place));
    if (!outer.isEmpty() && std::ranges::find(exits, u"out"_s, &Exit::way) == exits.end()) {
        const auto icon = state.tileIn(place, outer);
        if (icon || state.kind(place) == Kind::Map)
            exits.push_back({u"out"_s, {}, {}, outer, icon});
    }
    std::ranges::sort(exits, {}, [](const Exit& exit) {
        const Direction* direction = findDirection(exit.way);
        return std::tuple(direction ? direction - directions().data() : std::ssize(directions()),
                          QStringView(exit.way));
    });
    return exits;
}

} // namespace ws
