#include "core/sim/walking.h"

#include "core/files/limits.h"
#include "core/sim/menu.h"
#include "core/sim/movement.h"

namespace ws {
namespace {

constexpr auto stopped = Outcome::Status::Stopped;

/// A key held against a wall would otherwise fill the transcript.
Outcome bump(Engine& engine, const Action& action, const Id& blocker)
{
    const QString reply = blocker.isEmpty() ? u"blocked"_s : u"blocked-by"_s;
    if (engine.timing == Timing::Real && action.verb == u"step"_s && action.count == 1)
        return {Outcome::Status::Refused, reply};
    return engine.refuse(action, reply, RuleContext{blocker, blocker});
}

/// One step that the player asked for, with whatever it leads to.
Outcome stepTowards(Engine& engine, const Action& action, const Direction& direction)
{
    State& state = engine.state;
    const Placement from = underfoot(state);
    const QPoint tile = *from.tile + direction.step;
    face(state, state.player(), direction.step);
    if (!tilesOf(state, from.location)->bounds().contains(tile)) {
        const Action go{.verb = u"go"_s, .way = direction.name};
        const Exit exit = exitFor(state, go);
        return exit.place.isEmpty() && exit.target.isEmpty() ? bump(engine, action, {}) : act(engine, go);
    }
    const Id blocker = blockerAt(state, from.location, tile, state.player());
    if (state.flag(blocker, u"pushable"))
        return actImplicitly(engine, {.verb = u"push"_s, .noun = blocker, .way = direction.name}, {});
    if (const Id gateway = gatewayAt(state, from.location, tile);
        !gateway.isEmpty() && (blocker.isEmpty() || blocker == gateway))
        return act(engine, {.verb = u"go"_s, .noun = gateway, .way = direction.name});
    return stepOnto(engine, action, tile);
}

} // namespace

Outcome stepOnto(Engine& engine, const Action& action, QPoint tile)
{
    State& state = engine.state;
    const Placement from = underfoot(state);
    face(state, state.player(), tile - from.tile.value_or(tile));
    const TileMap* map = tilesOf(state, from.location);
    Id blocker = blockerAt(state, from.location, tile, state.player());
    if (!map || !isOpenGround(state, *map, tile))
        return bump(engine, action, blocker);
    if (state.kind(blocker) == Kind::Door && isClosed(state, blocker)) {
        if (state.flag(blocker, u"locked"))
            return engine.refuse(action, u"locked"_s, RuleContext{blocker, blocker});
        const Outcome opened = openOnTheWay(engine, blocker);
        if (isClosed(state, blocker) || underfoot(state) != from)
            return isDone(opened) ? Outcome{stopped} : opened;
        blocker = blockerAt(state, from.location, tile, state.player());
    }
    if (!blocker.isEmpty()) {
        // A key press changes places only with a companion; others soon move on by themselves.
        const bool yields = action.verb != u"step"_s || state.reference(blocker, u"follow") == state.player();
        if (!yields || !givesWay(state, blocker))
            return bump(engine, action, blocker);
        move(engine, blocker, from);
    }

    const Placement to{from.location, u"in"_s, tile};
    move(engine, state.player(), to);
    ++engine.tilesWalked;
    engine.walkIsStopped = false;
    engine.drainQueue();
    const bool isCutShort = engine.walkIsStopped || engine.isHalted() || isMenuOpen(state) ||
                            state.placement(state.player()) != to;
    return isCutShort ? Outcome{stopped} : Outcome();
}

Outcome walkAlong(Engine& engine, const Action& action, const Path& path)
{
    if (!path)
        return engine.refuse(action, u"no-way-there"_s);
    if (path->isEmpty())
        return {};
    const size_t event = engine.events.size();
    if (engine.textsWanted)
        engine.events.push_back({.kind = Event::Kind::Walk,
                                 .object = engine.state.player(),
                                 .path = {*underfoot(engine.state).tile}});
    for (const QPoint tile : *path) {
        const int walked = engine.tilesWalked;
        Outcome outcome = stepOnto(engine, action, tile);
        if (engine.tilesWalked != walked && event < engine.events.size() && engine.textsWanted)
            engine.events[event].path.append(tile);
        if (!isDone(outcome))
            return outcome;
    }
    return {};
}

Outcome takeSteps(Engine& engine, const Action& action)
{
    const Placement start = underfoot(engine.state);
    const Direction* direction = findDirection(action.way);
    if (!start.tile)
        return act(engine, {.verb = u"go"_s, .way = action.way});
    if (!direction || direction->step.manhattanLength() != 1)
        return engine.refuse(action, u"no-steps"_s);
    for (int step = 0; step < qMin(action.count, limits::mapSide); ++step) {
        const QPoint before = *underfoot(engine.state).tile;
        if (Outcome outcome = stepTowards(engine, action, *direction); !isDone(outcome))
            return outcome;
        if (engine.isHalted() ||
            underfoot(engine.state) != Placement{start.location, start.relation, before + direction->step})
            break;
    }
    return {};
}

Outcome goTo(Engine& engine, const Action& action)
{
    State& state = engine.state;
    const Placement from = underfoot(state);
    if (action.tile) {
        const Id gateway = gatewayAt(state, from.location, *action.tile);
        return gateway.isEmpty() ? walkAlong(engine, action, pathFor(state, action))
                                 : act(engine, {u"go"_s, gateway});
    }
    if (action.noun == from.location)
        return engine.refuse(action, u"already-there"_s);
    if (!canSee(state, action.noun))
        return engine.refuse(action, isPlace(state.kind(action.noun)) ? u"no-way-there"_s : u"unseen"_s);
    if (isPlace(state.kind(action.noun)) || state.kind(action.noun) == Kind::Portal)
        return act(engine, {u"go"_s, action.noun});

    // Onto it if one can stand there, as on a pressure plate.
    Path path = pathToThing(state, action.noun);
    const auto tile = from.tile ? state.tileIn(action.noun, from.location) : std::nullopt;
    if (path && tile && tile != from.tile && isFree(state, from.location, *tile) &&
        gatewayAt(state, from.location, *tile).isEmpty())
        path->append(*tile);
    if (path && path->isEmpty())
        return engine.refuse(action, u"already-there"_s);
    if (path)
        engine.reply(u"walked"_s, contextOf(action));
    Outcome outcome = walkAlong(engine, action, path);
    if (isDone(outcome))
        turnTo(state, action.noun);
    return outcome;
}

void turnTo(State& state, const Id& thing)
{
    const Placement from = underfoot(state);
    const auto tile = from.tile ? state.tileIn(thing, from.location) : std::nullopt;
    if (!tile)
        return;
    face(state, state.player(), *tile - *from.tile);
    if (thing != state.player())
        face(state, thing, *from.tile - *tile);
}

} // namespace ws
