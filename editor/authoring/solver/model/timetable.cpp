#include "editor/authoring/solver/model/timetable.h"

#include "core/sim/clock.h"
#include "core/state/internals.h"

namespace ws::solver {

Timetable::Timetable(const Slice& slice)
{
    const auto addChange = [&](int minute) { m_changes.insert(minute % minutesPerDay); };
    slice.forEachRead([&](const RuleFacts&, const Read& read) {
        if (read.kind == Read::Kind::Window) {
            addChange(read.times.first);
            addChange(read.times.second);
        } else if (read.kind == Read::Kind::Property && read.name == u"time" && read.who.contains(gameId)) {
            const std::optional<int> time = parseTime(read.comparedWith.value_or(QString()));
            addChange(0);
            for (int minute = time.value_or(0); minute <= time.value_or(minutesPerDay) + 1; ++minute)
                addChange(minute);
        }
    });
    slice.forEachEffect([&](const RuleFacts& rule, const Effect& effect) {
        m_hasBusyRoamers |= rule.occasion == Occasion::Minute && slice.roams(rule.owner);
        m_hasAlarms |= effect.kind == Effect::Kind::Pass || effect.name == u"time" ||
                       (effect.kind == Effect::Kind::Timer && effect.value);
    });
    const State& sheets = slice.sheets();
    for (const Id& id : sheets.having(u"schedule"_s)) {
        if (slice.matters(id) && id != sheets.player())
            noteSchedule(sheets, id, slice.roams(id));
    }
    m_firstChange = minuteOfDay(sheets);
    if (!m_changes.empty()) {
        const auto next = m_changes.upper_bound(m_firstChange);
        m_firstChange = *std::prev(next == m_changes.begin() ? m_changes.end() : next);
    }
}

void Timetable::noteSchedule(const State& sheets, const Id& id, bool roams)
{
    Schedule schedule = parseSchedule(sheets.get(id, u"schedule"));
    if (schedule.entries.empty() || isTemplate(sheets, id))
        return;
    for (ScheduleEntry& entry : schedule.entries)
        entry.spot.place = sheets.definition().currentId(entry.spot.place);
    m_scheduled.append(id);
    m_schedules.insert(id, schedule);
    if (!roams)
        return;
    m_roamers.append(id);
    Id before = schedule.entries.back().spot.place;
    for (const ScheduleEntry& entry : schedule.entries) {
        m_changes.insert(entry.minuteOfDay);
        m_comers[entry.spot.place].append(id);
        if (before != entry.spot.place && !m_departures[before].contains(entry.minuteOfDay))
            m_departures[before].append(entry.minuteOfDay);
        before = entry.spot.place;
    }
}

int Timetable::minutesToNextChange(int minute) const
{
    if (m_changes.empty())
        return minutesPerDay;
    const auto next = m_changes.upper_bound(minute);
    return (next == m_changes.end() ? *m_changes.begin() + minutesPerDay : *next) - minute;
}

std::optional<Spot> Timetable::spotOf(const State& state, const Id& id, int minute) const
{
    const auto schedule = m_schedules.constFind(id);
    if (schedule == m_schedules.cend() || state.flag(id, removedName) ||
        !state.reference(id, u"follow").isEmpty())
        return std::nullopt;
    return schedule->at(minute)->spot;
}

} // namespace ws::solver
