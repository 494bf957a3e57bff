#include "core/sim/scope.h"

#include <algorithm>

namespace ws {
namespace {

constexpr qsizetype crowd = 1000;
constexpr int sightInCrowd = 48;

/// The tiles to which a crowded map is narrowed; nothing if all of it counts.
std::optional<QRect> nearArea(const State& state, const Id& place)
{
    const auto tile = state.crowdIn(place) > crowd ? state.tileIn(state.player(), place) : std::nullopt;
    if (!tile)
        return std::nullopt;
    return QRect(*tile, *tile).adjusted(-sightInCrowd, -sightInCrowd, sightInCrowd, sightInCrowd);
}

bool isNear(const State& state, const Id& id, const Id& place, const std::optional<QRect>& area)
{
    const auto tile = area ? state.tileIn(id, place) : std::nullopt;
    return !tile || area->contains(*tile);
}

bool isShutIn(const State& state, const Placement& placement)
{
    return placement.relation == u"in"_s && isClosed(state, placement.location);
}

bool isShutAway(const State& state, const Placement& placement)
{
    return isShutIn(state, placement) && !state.flag(placement.location, u"transparent");
}

template <class Filter>
void appendContents(const State& state, const Id& holder, const Filter& shows, QStringList& found)
{
    if (state.crowdIn(holder) == 0 || isPlace(state.kind(holder)))
        return;
    for (const Id& child : state.children(holder)) {
        if (child != state.player() && shows(child)) {
            found.append(child);
            appendContents(state, child, shows, found);
        }
    }
}

template <class Filter>
QStringList contentsOfPlace(const State& state, const Id& place, const Filter& shows)
{
    QStringList found;
    for (const Id& thing : thingsIn(state, place)) {
        found.append(thing);
        appendContents(state, thing, shows, found);
    }
    return found;
}

/// Whether `passes` holds for every link from `id` up to `place`, or to the player.
template <class Test>
bool isClearUpTo(const State& state, Id id, const Id& place, const Test& passes)
{
    while (!state.visits(id, place)) {
        const Id holder = state.location(id);
        if (holder == place)
            return true;
        if (holder.isEmpty() || isPlace(state.kind(holder)) || !passes(id))
            return false;
        if (holder == state.player())
            return here(state) == place;
        id = holder;
    }
    return true;
}

} // namespace

Id here(const State& state)
{
    return state.placeOf(state.player());
}

bool isNearPlayer(const State& state, const Id& id)
{
    const Id place = here(state);
    return isNear(state, id, place, nearArea(state, place));
}

bool shines(const State& state, const Id& id)
{
    return state.flag(id, u"light") && (!state.flag(id, u"switchable") || state.flag(id, u"active"));
}

bool isLit(const State& state, const Id& place)
{
    if (!state.flag(place, u"dark"))
        return true;
    const auto letsLightOut = [&](const Id& id) { return !isShutAway(state, state.placement(id)); };
    return std::ranges::any_of(havingWithin(state, place, {u"light"_s}), [&](const Id& id) {
        return shines(state, id) && isClearUpTo(state, id, place, letsLightOut);
    });
}

bool isClosed(const State& state, const Id& id)
{
    return state.flag(id, u"openable") && !state.flag(id, u"open");
}

QString searchedName(const Id& relation)
{
    return u"ws.searched."_s + relation;
}

bool showsInHolder(const State& state, const Id& id)
{
    const Placement placement = state.placement(id);
    if (isShutAway(state, placement))
        return false;
    const RelationInfo* relation = state.definition().vocabulary().relation(placement.relation);
    return !relation || !relation->hidden || isPlace(state.kind(placement.location)) ||
           state.flag(placement.location, searchedName(relation->id));
}

QStringList thingsIn(const State& state, const Id& place)
{
    QStringList things = state.visitors(place);
    if (const auto area = nearArea(state, place)) {
        things.removeIf([&](const Id& id) { return !isNear(state, id, place, area); });
        things += state.untiledChildren(place);
        for (const ObjectOnTile& entry : state.objectsIn(place, *area))
            things.append(entry.id);
    } else {
        things += state.children(place);
    }
    things = sortedWithoutRepeats(std::move(things));
    things.removeOne(state.player());
    return things;
}

QStringList havingWithin(const State& state, const Id& place, const QStringList& names)
{
    // Ask the few that have it where they are, or else the few that are here what they have.
    constexpr size_t few = 64;
    const bool areFew = std::ranges::all_of(
        names, [&](const QString& name) { return state.definition().having(name).size() <= few; });
    QStringList found;
    if (areFew) {
        for (const QString& name : names)
            found += state.having(name);
        const auto area = found.isEmpty() ? std::nullopt : nearArea(state, place);
        found.removeIf(
            [&](const Id& id) { return !state.isWithin(id, place) || !isNear(state, id, place, area); });
    } else {
        const auto all = [](const Id&) { return true; };
        found = contentsOfPlace(state, place, all);
        if (here(state) == place) {
            found.append(state.player());
            appendContents(state, state.player(), all, found);
        }
        found.removeIf([&](const Id& id) {
            return std::ranges::all_of(names,
                                       [&](const QString& name) { return state.get(id, name).isEmpty(); });
        });
    }
    return sortedWithoutRepeats(std::move(found));
}

QStringList scope(const State& state)
{
    const auto shows = [&](const Id& id) { return showsInHolder(state, id); };
    QStringList found;
    appendContents(state, state.player(), shows, found);
    if (const Id place = here(state); !place.isEmpty() && isLit(state, place))
        found += contentsOfPlace(state, place, shows);
    found.removeDuplicates();
    return found;
}

bool canSee(const State& state, const Id& id)
{
    const Id place = here(state);
    if (id == state.player() || id == place)
        return !id.isEmpty();
    if (!isClearUpTo(state, id, place, [&](const Id& link) { return showsInHolder(state, link); }))
        return false;
    return state.isWithin(id, state.player()) ||
           (!place.isEmpty() && isLit(state, place) && isNearPlayer(state, id));
}

Id barrierTo(const State& state, const Id& id)
{
    Id outermost;
    for (Placement link = state.placement(id);
         !link.location.isEmpty() && !isPlace(state.kind(link.location));
         link = state.placement(link.location)) {
        if (link.location == state.player() || state.isWithin(state.player(), link.location))
            break;
        if (isShutIn(state, link))
            outermost = link.location;
    }
    return outermost;
}

bool isHeld(const State& state, const Id& id)
{
    return state.location(id) == state.player();
}

Id keeperOf(const State& state, const Id& id)
{
    for (Placement link = state.placement(id); !link.location.isEmpty() && link.location != state.player();
         link = state.placement(link.location)) {
        const Kind kind = state.kind(link.location);
        if (isPlace(kind))
            break;
        if (isCharacter(kind) && (link.relation == u"carried"_s || link.relation == u"worn"_s))
            return link.location;
    }
    return {};
}

QStringList relationsHeldBy(const State& state, const Id& id)
{
    QStringList relations;
    for (const QString& word : splitList(fold(state.get(id, u"holds")))) {
        if (const RelationInfo* relation = state.definition().vocabulary().relation(word))
            relations.append(relation->id);
    }
    return relations;
}

} // namespace ws
