#include "player/window/map_controls.h"

#include "core/parser/interpreter.h"
#include "core/sim/paths.h"
#include "core/sim/scope.h"
#include "core/sim/suggestions.h"

#include <algorithm>

namespace ws {
namespace {

/// Characters before loose things, and those before the furniture.
int interestOf(const State& state, const Id& id)
{
    if (isCharacter(state.kind(id)))
        return 3;
    return state.flag(id, u"portable") ? 2 : 1;
}

Id mostInterestingAt(const State& state, const Id& place, QPoint tile)
{
    Id best;
    for (const Id& id : state.objectsAt(place, tile)) {
        const bool isTarget = id != state.player() && (isPlace(state.kind(id)) || canSee(state, id));
        if (isTarget && (best.isEmpty() || interestOf(state, id) > interestOf(state, best)))
            best = id;
    }
    return best;
}

/// What Space or a click does. A holder that would merely be examined gives up what it shows instead.
Action actionAt(const State& state, const Id& thing)
{
    Action own = obviousAction(state, thing);
    if (own.verb != u"examine" || !state.get(thing, u"action").isEmpty())
        return own;
    for (const Id& child : state.children(thing)) {
        if (Action inner = obviousAction(state, child); inner.verb == u"take" && canSee(state, child))
            return inner;
    }
    return own;
}

QPoint nearestWithin(const QRect& bounds, QPoint tile)
{
    return {std::clamp(tile.x(), bounds.left(), bounds.right()),
            std::clamp(tile.y(), bounds.top(), bounds.bottom())};
}

/// The direction in which `tile` lies on or past the map's edge, if that leads anywhere.
QString wayOffMap(const State& state, const QRect& bounds, QPoint tile, QPoint player)
{
    const std::vector<Exit> exits = exitsOf(state, here(state));
    const QPoint inside = nearestWithin(bounds, tile);
    for (const Direction& way : directions()) {
        // On the edge itself, only a click along one's own edge is meant to stay.
        const auto leaves = [&](QPoint from) { return !bounds.contains(from + way.step); };
        if (way.step.manhattanLength() != 1 || !leaves(inside) || (tile == inside && leaves(player)))
            continue;
        if (tile != inside && QPoint::dotProduct(tile - inside, way.step) <= 0)
            continue;
        const auto leadsThere = [&](const Exit& exit) { return exit.way == way.name || exit.way == u"out"; };
        if (std::any_of(exits.begin(), exits.end(), leadsThere))
            return way.name;
    }
    return {};
}

/// The thing that the action key is for: the one that the player faces, or else stands on or beside.
Id actionTarget(const State& state)
{
    const Spot spot = playerSpot(state);
    if (!spot.tile)
        return {};
    const Direction* facing = findDirection(state.get(state.player(), u"facing"));
    const QPoint ahead = facing ? facing->step : QPoint(0, 1);
    const QPoint aside(ahead.y(), ahead.x());
    for (const QPoint offset : {ahead, QPoint(), aside, -aside, -ahead}) {
        const Id found = mostInterestingAt(state, spot.place, *spot.tile + offset);
        // Ways out and scenery that are merely passed would keep a hint up all the time.
        const Kind kind = state.kind(found);
        const bool isPassed = offset != ahead && !isCharacter(kind) && !state.flag(found, u"portable") &&
                              (!offset.isNull() || kind == Kind::Door);
        if (!found.isEmpty() && !isPassed)
            return found;
    }
    return {};
}

} // namespace

MapControls::MapControls(Session& session, Pilot& pilot, GameMap& map)
    : m_session(session), m_pilot(pilot), m_map(map)
{
    connect(&session, &Session::commandStarting, this,
            [this](const QString&, const Action& action) { m_lastAction = action; });
    connect(&map, &GameMap::pointed, this, [this](std::optional<QPointF> position) {
        m_pointedAt = position && m_enabled ? m_map.thingAt(*position) : Id();
        m_pointedFrom = playerSpot(m_session.state());
        m_map.setCursor(m_pointedAt.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
        refresh();
    });
    connect(&map, &GameMap::dragged, this, [this](QPointF position) {
        if (m_enabled && m_draggedTo && m_draggedTo != m_map.tileAt(position))
            walkTo(m_map.tileAt(position));
    });
}

void MapControls::setEnabled(bool enabled)
{
    m_enabled = enabled;
    if (!enabled)
        m_draggedTo.reset();
}

std::optional<GameMap::Hint> MapControls::hintFor(const Id& thing, const QString& key) const
{
    const State& state = m_session.state();
    const std::optional<QPoint> tile = thing.isEmpty() ? std::nullopt : state.tileIn(thing, here(state));
    if (!tile)
        return {};
    const bool isSelf = thing == state.player();
    return GameMap::Hint{*tile, key, isSelf ? tr("Your things") : labelFor(state, actionAt(state, thing))};
}

void MapControls::refresh()
{
    const State& state = m_session.state();
    // Walking moves the map under the pointer.
    if (!m_enabled || m_pointedFrom != playerSpot(state))
        m_pointedAt.clear();
    m_target = m_enabled ? actionTarget(state) : Id();
    const std::optional<QPoint> destination = m_enabled ? m_pilot.destination() : std::nullopt;
    m_map.setDestination(destination);
    if (destination)
        m_map.setHint({});
    else
        m_map.setHint(m_pointedAt.isEmpty() ? hintFor(m_target, tr("Space")) : hintFor(m_pointedAt, {}));
}

void MapControls::click(QPointF position, Qt::MouseButton button)
{
    const State& state = m_session.state();
    const Spot spot = playerSpot(state);
    if (!m_enabled || !spot.tile)
        return;
    m_draggedTo.reset();
    const Id thing = m_map.thingAt(position);
    if (thing == state.player() || (thing.isEmpty() && button == Qt::RightButton)) {
        emit inventoryRequested();
    } else if (button == Qt::RightButton) {
        emit verbsRequested(thing, m_map.mapToGlobal(position.toPoint()));
    } else if (thing.isEmpty()) {
        walkTo(m_map.tileAt(position));
    } else if (const QPoint offset = state.tileIn(thing, spot.place).value_or(*spot.tile) - *spot.tile;
               state.flag(thing, u"pushable") && offset.manhattanLength() == 1) {
        m_pilot.press(directionOf(offset)->name);
        m_pilot.releaseAll();
    } else {
        m_pilot.perform(actionAt(state, thing));
    }
    refresh();
}

void MapControls::walkTo(QPoint tile)
{
    const State& state = m_session.state();
    const Spot spot = playerSpot(state);
    const TileMap* map = state.world().map(spot.place);
    if (!map || !spot.tile || map->bounds().isEmpty())
        return;
    m_draggedTo = tile;
    const QRect bounds = map->bounds();
    const QPoint inside = nearestWithin(bounds, tile);
    const QPoint goal = nearestFreeTile(state, spot.place, inside, state.player()).value_or(inside);
    m_pilot.walkTo(goal, goal == inside ? wayOffMap(state, bounds, tile, *spot.tile) : QString());
}

bool MapControls::hasNewAction() const
{
    return hasTarget() && actionAt(m_session.state(), m_target) != m_lastAction;
}

void MapControls::act()
{
    if (const Id target = actionTarget(m_session.state()); m_enabled && !target.isEmpty())
        m_pilot.perform(actionAt(m_session.state(), target));
}

void MapControls::askForVerbs()
{
    const State& state = m_session.state();
    if (const Id target = actionTarget(state); m_enabled && !target.isEmpty()) {
        const QRect area = m_map.areaOf(state.tileIn(target, here(state)).value_or(QPoint()));
        emit verbsRequested(target, m_map.mapToGlobal(area.topRight()));
    }
}

} // namespace ws
