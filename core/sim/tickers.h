#pragma once

#include "core/sim/engine.h"

namespace ws {

/// The objects whose behaviours get ticks. Over a long wait it follows the journal, so that it looks for
/// them again only after a change that could matter, and wakes each only when it has something to do.
class Tickers {
public:
    explicit Tickers(Engine& engine);

    bool isEmpty() const { return m_entries.empty(); }
    /// Call at the start of each minute.
    void startMinute();
    /// Whether any has something to do on this tick of the minute.
    bool isAnyDue(qint64 tick) const;
    /// Runs those, which the clock must show. False if one had to be taken back.
    bool update(qint64 tick);
    /// As State::squash().
    void squashJournal(State::Mark mark);

private:
    struct Entry {
        Id id;
        qint64 due = 0; ///< A tick, counted from the first of this minute.
    };

    void gather();
    void readJournal(bool isMinuteOver);
    bool isRoutine(const Change& change, bool isMinuteOver) const;
    void wakeAll();

    Engine& m_engine;
    std::vector<Entry> m_entries;
    Id m_place;
    State::Mark m_read = 0;
    qint64 m_minute = 0;
    int m_ticksPerMinute = 0;
    bool m_isStale = false;
};

} // namespace ws
