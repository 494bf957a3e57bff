#include "core/files/limits.h"
#include "core/sim/movement.h"
#include "core/sim/verbs.h"
#include "core/sim/walking.h"

// Verbs that take the player, or what they push, somewhere else.
namespace ws::verbs {
namespace {

QPoint facingOf(const State& state)
{
    const Direction* facing = findDirection(fold(state.get(state.player(), u"facing")));
    return facing ? facing->step : QPoint();
}

QPoint besideDoor(const State& state, const Id& place, QPoint door, QPoint heading)
{
    for (const QPoint side : {heading, sides[2], sides[0], sides[1], sides[3]}) {
        const QPoint tile = door + side;
        const TileMap& map = *tilesOf(state, place);
        const Id blocker = blockerAt(state, place, tile, state.player());
        // Someone on the doorstep must not send the player to the wrong side of the wall.
        const bool canStand = blocker.isEmpty() || isCharacter(state.kind(blocker));
        if (side.manhattanLength() == 1 && isOpenGround(state, map, tile) && canStand &&
            gatewayAt(state, place, tile).isEmpty())
            return tile;
    }
    return nearestFreeTile(state, place, door, state.player()).value_or(door);
}

std::optional<QPoint> landing(const State& state, const Exit& exit, const Action& action)
{
    const TileMap* map = tilesOf(state, exit.place);
    if (!map)
        return std::nullopt;
    const Placement from = underfoot(state);
    const Direction* way = findDirection(action.way);
    const bool isCompass = way && !way->step.isNull();
    if (!exit.tile)
        return arrivalTile(state, exit.place, state.player(), isCompass ? way->step : QPoint(),
                           isCompass ? from.tile : std::nullopt);
    if (state.kind(fold(exit.target)) == Kind::Door)
        return besideDoor(state, exit.place, *exit.tile,
                          isCompass   ? way->step
                          : from.tile ? facingOf(state)
                                      : QPoint());
    // An icon may stand on a mountain, and one still comes out on it.
    if (exit.target.isEmpty() && map->bounds().contains(*exit.tile))
        return exit.tile;
    return nearestFreeTile(state, exit.place, *exit.tile, state.player()).value_or(*exit.tile);
}

} // namespace

Outcome go(Deed& deed)
{
    State& state = deed.state;
    const Action& asked = deed.action;
    // An exit's own tile outranks that of the door or icon that it names.
    Exit exit = exitFor(state, {.verb = asked.verb, .way = asked.way});
    if (!asked.noun.isEmpty() && fold(exit.target) != asked.noun)
        exit = exitFor(state, asked);

    if (const auto refusal = parseRefusal(exit.target)) {
        if (deed.engine.textsWanted)
            deed.engine.say(Evaluator(state, {.self = here(state), .way = exit.way}).expand(*refusal));
        return {Outcome::Status::Refused, u"no-exit"_s};
    }
    if (!exit.door.isEmpty() && isClosed(state, exit.door))
        return deed.refuse(state.flag(exit.door, u"locked") ? u"locked"_s : u"is-closed"_s);
    if (exit.place.isEmpty()) {
        const QString reply = asked.noun.isEmpty() ? u"no-exit"_s : u"cannot-enter"_s;
        return deed.ruleActed ? Outcome{Outcome::Status::Refused, reply} : deed.refuse(reply);
    }

    const Id from = here(state);
    const auto tile = landing(state, exit, asked);
    if (!move(deed.engine, state.player(), {exit.place, u"in"_s, tile}))
        return deed.refuse(u"no-exit"_s);
    deed.engine.tilesWalked += tile ? 1 : 0;
    // A passage that leads back to where it began still shows the player where they are.
    if (exit.place == from && !tile) {
        deed.engine.placeIsUntold = true;
        deed.engine.queue.push_back({Queued::Kind::Describe, {.self = from}});
    }
    return {};
}

Outcome push(Deed& deed)
{
    State& state = deed.state;
    const Id& noun = deed.action.noun;
    const Placement start = underfoot(state);
    const Placement block = state.placement(noun);
    if (!state.flag(noun, u"pushable") || block.location != start.location || !block.tile || !start.tile)
        return deed.leaveToRules(u"nothing-happens"_s);
    const QPoint step = *block.tile - *start.tile;
    const Direction* direction = directionOf(step);
    if (step.manhattanLength() != 1 || (!deed.action.way.isEmpty() && deed.action.way != direction->name))
        return deed.refuse(u"will-not-move"_s);

    for (int pushed = 0; pushed < qBound(1, deed.action.count, limits::mapSide); ++pushed) {
        const QPoint from = *block.tile + step * pushed;
        if (state.placement(noun).tile != from)
            break;
        if (!isFree(state, block.location, from + step, noun) ||
            !gatewayAt(state, block.location, from + step).isEmpty()) {
            if (pushed > 0)
                break;
            const bool isKeyPress = deed.isQuiet && deed.engine.timing == Timing::Real;
            return isKeyPress ? Outcome{Outcome::Status::Refused, u"will-not-move"_s}
                              : deed.refuse(u"will-not-move"_s);
        }
        if (pushed == 0)
            deed.succeed(u"pushed"_s, RuleContext{noun, noun, {}, deed.action.verb, direction->name});
        move(deed.engine, noun, {block.location, block.relation, from + step});
        if (!isOpenGround(state, *tilesOf(state, block.location), from) ||
            !isDone(stepOnto(deed.engine, deed.action, from)))
            break;
    }
    return {};
}

} // namespace ws::verbs
