#pragma once

#include "editor/authoring/solver/moves/witness.h"

namespace ws::solver {

/// The search's own game, which is set to any snapshot and rewound after each run.
class Stage {
public:
    explicit Stage(Model& model);

    Game& game() { return m_game; }
    Witness& witness() { return m_witness; }

    /// With no minute, at the timetable's first change. With `lingering`, those who are due to leave the
    /// player's map at that minute have not yet walked off it. Changes last until the next call.
    State& show(const Snapshot& snapshot, bool lingering = false);
    /// Moves the player and their followers, with no rules.
    void stand(const Placement& placement);
    /// What the state is now, given that it was last shown a snapshot with these facts.
    Facts capture();
    /// Starts a new game in place of show().
    void start();

private:
    void prepare();
    void setClock(int minute, const Id& lingeringIn);

    Model& m_model;
    Game m_game;
    Witness m_witness;
    std::optional<State::Mark> m_prepared;
    std::optional<Facts> m_facts;
    State::Mark m_afterFacts = 0;
    std::optional<std::pair<int, Id>> m_clock;
    State::Mark m_afterClock = 0;
    QStringList m_followers;
};

} // namespace ws::solver
