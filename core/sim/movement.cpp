#include "core/sim/movement.h"

#include "core/sim/paths.h"
#include "core/sim/schedules.h"
#include "core/sim/scope.h"
#include "core/state/internals.h"

namespace ws {
namespace {

void enqueueTileRules(Engine& engine, const Id& mover, const Placement& placement, const QString& rule)
{
    if (!placement.tile || engine.state.kind(placement.location) != Kind::Map)
        return;
    for (const Id& id : engine.state.objectsAt(placement.location, *placement.tile)) {
        if (id != mover)
            engine.enqueueRule(id, rule, mover);
    }
}

void bringFollowers(Engine& engine, const Id& leader, const Id& from)
{
    const State& state = engine.state;
    const Id to = state.placeOf(leader);
    if (from.isEmpty() || to.isEmpty() || to == from)
        return;
    for (const Id& id : havingWithin(state, from, {u"follow"_s})) {
        if (state.location(id) != from || state.reference(id, u"follow") != leader || id == state.player())
            continue;
        const auto tile = state.tileIn(leader, to);
        engine.guarded(
            [&] { relocate(engine, id, {to, {}, tile ? nearestFreeTile(state, to, *tile, id) : tile}); });
    }
}

void arrive(Engine& engine, const Id& from, const Id& to)
{
    const Id& player = engine.state.player();
    if (engine.textsWanted)
        engine.events.push_back({.kind = Event::Kind::Arrival, .object = to});
    engine.placeIsUntold = true;
    engine.enqueueRule(from, u"when.leave"_s, player);
    engine.queue.push_back({Queued::Kind::Describe, {.self = to}});
    engine.enqueueRule(to, u"when.arrive"_s, player);
    // Last, so that the place's text and its `when.arrive` can tell a first visit.
    engine.queue.push_back({Queued::Kind::Visit, {.self = to}});
}

std::optional<QPoint> suitableTile(const State& state, const Id& id, const Id& place)
{
    if (const auto own = state.tileIn(id, place); own && state.location(id) == place)
        return own;
    const auto beside = id == state.player() ? std::nullopt : state.tileIn(state.player(), place);
    if (!beside)
        return arrivalTile(state, place, id);
    const bool isSolid = state.flag(id, u"solid") || state.flag(id, u"pushable");
    return isSolid ? nearestFreeTile(state, place, *beside, id) : beside;
}

} // namespace

bool move(Engine& engine, const Id& id, const Placement& placement)
{
    State& state = engine.state;
    const Placement old = state.placement(id);
    const bool staysInHolder = old.location == placement.location;
    const Id playerWasIn = staysInHolder ? Id() : here(state);
    const Id wasIn = staysInHolder ? Id() : state.placeOf(id);
    const State::Mark mark = state.mark();
    if (id == gameId || placement.location == gameId || !state.place(id, placement))
        return false;
    const Id playerIsIn = staysInHolder ? Id() : here(state);
    if (playerIsIn.isEmpty() && !playerWasIn.isEmpty()) {
        state.rewind(mark);
        return false;
    }

    const bool hasMoved = !staysInHolder || old.tile != placement.tile;
    if (hasMoved)
        enqueueTileRules(engine, id, old, u"when.unstep"_s);
    if (playerIsIn != playerWasIn)
        arrive(engine, playerWasIn, playerIsIn);
    if (hasMoved)
        enqueueTileRules(engine, id, placement, u"when.step"_s);
    if (!staysInHolder && !isHeld(state, id))
        bringFollowers(engine, id, wasIn);
    if (playerIsIn != playerWasIn) {
        bringFollowers(engine, state.player(), playerWasIn);
        finishWalks(engine, playerWasIn);
    }
    return true;
}

bool relocate(Engine& engine, const Id& id, Placement placement)
{
    State& state = engine.state;
    const bool isOnMap = tilesOf(state, placement.location) != nullptr;
    if (!isOnMap)
        placement.tile.reset();
    else if (!placement.tile)
        placement.tile = suitableTile(state, id, placement.location);
    if (!move(engine, id, placement))
        return false;

    const auto has = [&](QStringView name) { return !state.get(id, name).isEmpty(); };
    if (placement.location.isEmpty() && (has(u"between") || has(u"also") || has(u"schedule")))
        state.set(id, removedName, u"yes"_s);
    else
        state.reset(id, removedName);
    state.reset(id, goalName);
    if (has(u"wander"))
        state.set(id, homeName, placement.tile ? writePoint(*placement.tile) : QString());
    return true;
}

Placement underfoot(const State& state)
{
    const Id place = here(state);
    return {place, u"in"_s, tilesOf(state, place) ? state.tileIn(state.player(), place) : std::nullopt};
}

void face(State& state, const Id& id, QPoint direction)
{
    const bool isSideways = qAbs(direction.x()) > qAbs(direction.y());
    const Direction* way = directionOf(isSideways ? QPoint(direction.x(), 0) : QPoint(0, direction.y()));
    if (way && isCharacter(state.kind(id)))
        state.set(id, u"facing"_s, way->name);
}

} // namespace ws
