#include "core/sim/schedules.h"

#include "core/sim/clock.h"
#include "core/sim/movement.h"
#include "core/sim/paths.h"
#include "core/sim/scope.h"
#include "core/state/internals.h"

namespace ws {
namespace {

const QString scheduleName = u"schedule"_s;

bool isKeepingSchedule(const State& state, const Id& id)
{
    const bool isTemplate = state.location(id).isEmpty() && !state.definition().heirs(id).empty();
    return id != state.player() && !isTemplate && !state.flag(id, removedName) &&
           state.reference(id, u"follow").isEmpty();
}

void sendAtOnce(Engine& engine, const Id& id, const Spot& spot)
{
    const State& state = engine.state;
    Placement placement{spot.place, {}, spot.tile};
    if (spot.tile && spot.tile == state.tileIn(state.player(), spot.place))
        placement.tile = nearestFreeTile(state, spot.place, *spot.tile, id);
    else if (!spot.tile && state.location(id) != spot.place)
        placement.tile = arrivalTile(state, spot.place, id);
    relocate(engine, id, placement);
}

void followTimetable(Engine& engine)
{
    if (std::exchange(engine.timetableRevision, engine.world->revision()) == engine.world->revision())
        return;
    engine.timetable.clear();
    const Definition& definition = engine.state.definition();
    for (const Id& id : definition.having(scheduleName)) {
        for (const ScheduleEntry& entry : parseSchedule(definition.value(id, scheduleName)).entries)
            engine.timetable[entry.minuteOfDay].append(id);
    }
}

} // namespace

void keepSchedule(Engine& engine, const Id& id)
{
    State& state = engine.state;
    const Schedule schedule = parseSchedule(state.get(id, scheduleName));
    const ScheduleEntry* entry = schedule.at(minuteOfDay(state));
    if (!entry || !isKeepingSchedule(state, id))
        return;
    const Spot spot{state.definition().currentId(entry->spot.place), entry->spot.tile};
    const Placement now = state.placement(id);
    if (spot.place.isEmpty())
        return;
    const bool isThere = now.location == spot.place && (!spot.tile || spot.tile == now.tile);
    if (!isThere && now.tile && now.location == here(state) && tilesOf(state, now.location))
        state.set(id, goalName, writeSpot(spot));
    else
        sendAtOnce(engine, id, spot);
}

void startSchedules(Engine& engine)
{
    const QString met = u"ws.scheduled"_s;
    for (const Id& id : engine.state.definition().having(scheduleName)) {
        if (engine.state.flag(id, met))
            continue;
        engine.state.set(id, met, u"yes"_s);
        engine.guarded([&] { keepSchedule(engine, id); });
    }
}

void keepDueSchedules(Engine& engine)
{
    followTimetable(engine);
    const int now = minuteOfDay(engine.state);
    QStringList ids = engine.timetable.value(now) + engine.state.havingByPlay(scheduleName);
    ids.removeDuplicates();
    for (const Id& id : std::as_const(ids)) {
        const Schedule schedule = parseSchedule(engine.state.get(id, scheduleName));
        if (const ScheduleEntry* entry = schedule.at(now); entry && entry->minuteOfDay == now)
            engine.guarded([&] { keepSchedule(engine, id); });
    }
}

int minutesToNextEntry(Engine& engine)
{
    followTimetable(engine);
    if (!engine.state.havingByPlay(scheduleName).isEmpty())
        return 1;
    int soonest = minutesPerDay;
    for (auto minute = engine.timetable.keyBegin(); minute != engine.timetable.keyEnd(); ++minute)
        soonest = qMin(soonest, minutesUntil(engine.state, *minute));
    return soonest;
}

void catchUpSchedules(Engine& engine, int minuteBefore)
{
    for (const Id& id : engine.state.having(scheduleName)) {
        const Schedule schedule = parseSchedule(engine.state.get(id, scheduleName));
        if (schedule.at(minuteBefore) != schedule.at(minuteOfDay(engine.state)))
            keepSchedule(engine, id);
    }
}

void finishWalks(Engine& engine, const Id& place)
{
    if (engine.state.kind(place) != Kind::Map)
        return;
    for (const Id& id : havingWithin(engine.state, place, {scheduleName})) {
        if (const auto goal = parseSpot(engine.state.get(id, goalName)))
            sendAtOnce(engine, id, *goal);
    }
}

} // namespace ws
