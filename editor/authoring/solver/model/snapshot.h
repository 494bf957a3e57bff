#pragma once

#include "editor/authoring/solver/model/counters.h"
#include "editor/authoring/solver/model/interner.h"
#include "editor/authoring/solver/model/timetable.h"

namespace ws {
size_t qHash(const Placement& placement, size_t seed = 0);
} // namespace ws

namespace ws::solver {

/// The numbers of a slot (an object's property or placement) and of its value, in order of slot.
using Facts = QList<std::pair<int, int>>;

/// A state of the slice, in integers: what differs from the sheets.
struct Snapshot {
    Facts facts;
    int position = 0; ///< The player's placement.
    int minute = -1;  ///< Of the day; -1 for any.
    bool operator==(const Snapshot&) const = default;
};
size_t qHash(const Snapshot& snapshot, size_t seed = 0);

/// Turns the engine's states into snapshots and back.
class Codec {
public:
    Codec(const Slice& slice, const Traits& traits, const Timetable& timetable);

    int pack(const Placement& placement);
    const Placement& unpack(int placement) const { return m_placements[placement]; }
    /// The object and property; `location` for a placement.
    const std::pair<Id, QString>& slot(int number) const { return m_slots[number]; }
    /// -1 if it is not tracked.
    int slotOf(const Id& id, const QString& name);
    int objectNumber(const Id& id) { return m_objects(id); }

    struct SlotInfo {
        int owner = 0;
        int statedHolder = -1; ///< For a placement.
        /// The engine can come upon it without reading it, as it does a timer.
        bool isAlwaysRead = false;
    };
    const SlotInfo& info(int slot) const { return m_slotInfos[slot]; }
    int holderIn(int placement) const { return m_holders[placement]; }

    Facts encode(const State& state);
    /// The same, faster, if the state was `before` at `mark`.
    Facts update(const State& state, Facts before, State::Mark mark);
    /// Onto a state in which nothing that matters has changed, and whose clock is set.
    void apply(State& state, const Facts& facts) const;

    /// The facts that turn `before` into `after`; one that goes has the value -1.
    static Facts changes(const Facts& before, const Facts& after);
    static Facts changed(const Facts& before, const Facts& changes);
    /// Whether time cannot pass without changing something: a timer runs, or someone is off their schedule.
    bool isPressed(const State& state, const Facts& facts) const;
    /// The same, for what ends at a time of day.
    bool isPressedByClock(const State& state, const Facts& facts) const;
    Placement placementIn(const Facts& facts, const Id& id);
    /// False for a roamer who is on schedule.
    bool hasPlacement(const Facts& facts, const Id& id) const;
    /// The ids that spawned things have in snapshots, by their ids in this state.
    QHash<Id, Id> spawnedNames(const State& state) const;
    /// Those who are wherever the player is. apply() leaves them off stage.
    QStringList followersIn(const Facts& facts) const;

private:
    using Names = QHash<Id, Id>;
    void record(Facts& facts, const State& state, const std::pair<Id, QString>& key, const Names& names);
    std::optional<int> placementFact(const State& state, const Id& id, const Names& names);
    std::optional<int> valueFact(const State& state, const Id& id, const QString& name, const Names& names);
    bool isOnSchedule(const State& state, const Id& id) const;

    const Slice& m_slice;
    const Traits& m_traits;
    const Timetable& m_timetable;
    Counters m_counters;
    QStringList m_followers;
    bool m_spawns = false;
    QHash<std::pair<Id, QString>, int> m_slotNumbers;
    std::vector<SlotInfo> m_slotInfos;
    std::vector<int> m_holders;
    Interner<Id> m_objects;
    std::deque<std::pair<Id, QString>> m_slots;
    Interner<QString> m_values;
    Interner<Placement> m_placements;
};

} // namespace ws::solver
