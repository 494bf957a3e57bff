#include "core/sim/character.h"

#include "core/sim/clock.h"
#include "core/sim/dice.h"
#include "core/sim/game.h"
#include "core/sim/movement.h"
#include "core/sim/paths.h"
#include "core/sim/routes.h"
#include "core/sim/scope.h"

namespace ws {

void CharacterBehaviour::update(Game& game)
{
    const State& state = game.state();
    const qint64 tick = absoluteTick(state);
    if (tick % ticksPerStep != 0 || !tile)
        return;
    const Id place = state.location(id());
    if (const Id leader = state.reference(id(), u"follow"); !leader.isEmpty())
        follow(game, place, leader);
    else if (const auto goal = parseSpot(state.get(id(), goalName)))
        walkTo(game, place, *goal);
    else if (isTimeToWander(tick))
        wander(game, place);
}

int CharacterBehaviour::idleTicks(const State& state) const
{
    const bool hasErrand = !state.get(id(), u"follow").isEmpty() || !state.get(id(), goalName).isEmpty();
    const qint64 now = absoluteTick(state);
    qint64 next = now + 1;
    while (next % ticksPerStep != 0 || !(hasErrand || isTimeToWander(next)))
        ++next;
    return static_cast<int>(next - now - 1);
}

void CharacterBehaviour::advance(Game& game, const Id& place, QPoint next)
{
    face(game.state(), id(), next - *tile);
    // Characters slip past each other and through gates, but wait for the player.
    if (game.state().tileIn(game.state().player(), place) != next)
        game.walk(id(), next);
}

void CharacterBehaviour::walkTo(Game& game, const Id& place, const Spot& goal)
{
    const State& state = game.state();
    const bool isLeaving = goal.place != place;
    std::optional<QList<QPoint>> path;
    if (isLeaving)
        path = pathOutTowards(state, {place, id(), *tile, {}, false, npcPathBudget}, goal.place);
    else if (goal.tile)
        path = findPath(state, {place, id(), *tile, QRect(*goal.tile, *goal.tile), false, npcPathBudget});

    if (!path || path->isEmpty())
        game.move(id(), {goal.place, {}, goal.tile});
    else if (!isLeaving && path->size() == 1 && !blockerAt(state, place, path->first(), id()).isEmpty())
        face(game.state(), id(), path->first() - *tile);
    else
        advance(game, place, path->first());
}

void CharacterBehaviour::follow(Game& game, const Id& place, const Id& leader)
{
    const auto target = game.state().tileIn(leader, place);
    if (!target || (*target - *tile).manhattanLength() <= 1)
        return;
    constexpr int nearby = 2000;
    const auto path = findPath(game.state(), {place, id(), *tile, QRect(*target, *target), true, nearby});
    if (path && !path->isEmpty())
        advance(game, place, path->first());
}

bool CharacterBehaviour::isTimeToWander(qint64 tick) const
{
    // Each makes up its mind about once a second, and not all at the same moment.
    constexpr quint64 stepsBetweenMoves = 7;
    return (static_cast<quint64>(tick / ticksPerStep) + stableHash(id())) % stepsBetweenMoves == 0;
}

void CharacterBehaviour::wander(Game& game, const Id& place)
{
    State& state = game.state();
    const qint64 range = state.number(id(), u"wander");
    if (range <= 0)
        return;
    const Placement stated = state.definition().placement(id());
    auto home = parsePoint(state.get(id(), homeName));
    if (!home && stated.location == place)
        home = stated.tile;
    if (!home)
        state.set(id(), homeName, writePoint(*(home = tile)));

    constexpr int restsPerFourMoves = 2;
    const qint64 choice = game.random(id(), 0, std::ssize(sides) + restsPerFourMoves - 1);
    if (choice < 0 || choice >= std::ssize(sides))
        return;
    const int distance = (*tile + sides[choice] - *home).manhattanLength();
    if (distance <= range || distance < (*tile - *home).manhattanLength())
        game.step(id(), sides[choice]);
}

} // namespace ws
