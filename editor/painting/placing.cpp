#include "editor/painting/placing.h"

namespace ws {

namespace {

bool moveScheduleEntry(Edit& edit, const Id& id, const Spot& to, int minuteOfDay)
{
    const QString value = edit.document().definition().value(id, u"schedule");
    const Schedule schedule = parseSchedule(value);
    const ScheduleEntry* entry = schedule.at(minuteOfDay);
    if (!entry)
        return false;
    QStringList lines = value.split(u'\n');
    lines[entry->line] = writeTime(entry->minuteOfDay) + u' ' + writeSpot(to);
    edit.setProperty(id, u"schedule"_s, lines.join(u'\n'));
    return true;
}

/// Where a portal leads, the ways back arrive beside it, and must go on doing so.
void moveWaysBack(Edit& edit, const Id& portal, const Spot& from, QPoint offset)
{
    const State& state = edit.document().state();
    const std::optional<Spot> beyond = parseSpot(state.get(portal, u"to"));
    if (state.kind(portal) != Kind::Portal || !beyond || !state.exists(beyond->place))
        return;
    QList<std::pair<Id, QString>> ways;
    for (const QString& exit : state.definition().statedNames(beyond->place, u"exit."))
        ways.append({beyond->place, exit});
    for (const Id& child : state.children(beyond->place))
        if (child != portal && state.kind(child) == Kind::Portal)
            ways.append({child, u"to"_s});
    for (const auto& [owner, name] : ways) {
        const std::optional<Spot> arrival = parseSpot(edit.document().definition().value(owner, name));
        if (arrival && arrival->place == from.place && arrival->tile &&
            (*arrival->tile - *from.tile).manhattanLength() <= 1)
            edit.setProperty(owner, name, writeSpot({from.place, *arrival->tile + offset}));
    }
}

} // namespace

State stateAtMinute(const std::shared_ptr<const World>& world, int minuteOfDay)
{
    State state(world);
    const Definition& definition = world->definition();
    state.set(gameId, u"time"_s, writeTime(minuteOfDay));
    for (const Id& id : definition.having(u"schedule"_s)) {
        const Schedule schedule = parseSchedule(definition.value(id, u"schedule"));
        const ScheduleEntry* entry = schedule.at(minuteOfDay);
        if (!entry || !definition.contains(entry->spot.place) || state.location(id).isEmpty())
            continue;
        const auto tile =
            entry->spot.tile ? entry->spot.tile : parsePoint(state.get(entry->spot.place, u"entry"));
        state.place(id, {.location = entry->spot.place, .tile = tile});
    }
    return state;
}

void moveOnMap(Edit& edit, const Id& id, const Spot& from, QPoint to, std::optional<int> minuteOfDay)
{
    if (minuteOfDay && moveScheduleEntry(edit, id, {from.place, to}, *minuteOfDay))
        return;
    const Definition& definition = edit.document().definition();
    for (const QString& name : {u"between"_s, u"also"_s}) {
        QStringList entries = splitList(definition.value(id, name));
        const auto side =
            std::ranges::find_if(entries, [&](const QString& entry) { return parseSpot(entry) == from; });
        if (side == entries.end())
            continue;
        *side = writeSpot({from.place, to});
        edit.setProperty(id, name, entries.join(u", "_s));
    }
    if (Placement placement = definition.placement(id);
        placement.location == from.place && placement.tile == from.tile) {
        placement.tile = to;
        edit.setPlacement(id, placement);
        moveWaysBack(edit, id, from, to - *from.tile);
    }
}

std::optional<Spot> destinationOf(const State& state, const Id& id, const Id& map)
{
    std::vector<Spot> spots = parseSpots(state.get(id, state.kind(id) == Kind::Door ? u"between" : u"to"));
    if (state.kind(id) == Kind::Door)
        std::erase_if(spots, [&](const Spot& spot) { return spot.place == map; });
    spots.push_back({id});
    for (const Spot& spot : spots)
        if (state.exists(spot.place) && state.kind(spot.place) == Kind::Map)
            return spot;
    return std::nullopt;
}

} // namespace ws
