#pragma once

#include "editor/authoring/solver/model/traits.h"

namespace ws::solver {

/// Minutes of the day from `from`, which may run past midnight.
struct Window {
    int from = 0;
    int length = minutesPerDay;

    bool contains(int minute) const { return (minute - from + minutesPerDay) % minutesPerDay < length; }
    bool operator==(const Window&) const = default;
};

/// The times of day at which anything that matters changes, and who is where between them.
class Timetable {
public:
    explicit Timetable(const Slice& slice);

    /// From 1 to a whole day.
    int minutesToNextChange(int minute) const;
    /// The last change at or before the start of the game.
    int firstChange() const { return m_firstChange; }
    /// The characters that matter and have a schedule, sorted.
    const QStringList& scheduled() const { return m_scheduled; }
    /// Those of them that roam.
    const QStringList& roamers() const { return m_roamers; }
    /// Where its schedule has it then. Nothing if it is not keeping one.
    std::optional<Spot> spotOf(const State& state, const Id& id, int minute) const;
    /// The roamers who are in the place at some hour.
    QStringList comersTo(const Id& place) const { return m_comers.value(place); }
    /// The minutes at which one of them leaves it.
    QList<int> departuresFrom(const Id& place) const { return m_departures.value(place); }
    /// Whether a roamer has a rule that runs by itself, so that any command may depend on who is about.
    bool hasBusyRoamers() const { return m_hasBusyRoamers; }
    /// Whether what presses in this state may end at a time of day, and not just after so many minutes.
    bool isTiedToTheMinute(const State& state) const { return m_hasAlarms && !state.timerOwners().empty(); }

private:
    void noteSchedule(const State& sheets, const Id& id, bool roams);

    std::set<int> m_changes;
    int m_firstChange = 0;
    bool m_hasBusyRoamers = false;
    bool m_hasAlarms = false;
    QStringList m_scheduled;
    QStringList m_roamers;
    QHash<Id, Schedule> m_schedules;
    QHash<Id, QStringList> m_comers;
    QHash<Id, QList<int>> m_departures;
};

} // namespace ws::solver
