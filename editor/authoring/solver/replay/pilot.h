#pragma once

#include "editor/authoring/solver/replay/replay.h"
#include "editor/authoring/solver/search/search.h"

namespace ws::solver {

/// Plays a real game along a search's graph, and finds its way again when luck leads elsewhere.
class Pilot {
public:
    Pilot(Search& search, quint64 seed);

    /// A node, or `wonGame`.
    bool reach(int goal);
    /// Whether it turned out as the edge says.
    bool follow(const Edge& edge);
    /// Puts a thing down, and follows edges without picking it up again.
    bool leaveBehind(const Id& thing, const Placement& stash, const std::vector<Edge>& edges);
    void closeMenu();

    quint64 seed() const { return m_seed; }
    const Commands& commands() const { return m_commands; }
    bool hasMetLuck() const { return m_hasMetLuck; }

private:
    using Test = std::function<bool()>;
    void arrive();
    void gatherAt(int entry, const Id& except);
    bool goAndMake(const Move& move, bool isLucky, const Test& turnedOutRight);
    bool make(Move move, bool isLucky, const Test& turnedOutRight);
    bool walkTo(int position);
    std::optional<std::vector<Link>> linksTo(int area);
    void standReady(const Move& move);
    std::vector<Command> waitsFor(const Window& window) const;
    Action inRealIds(Action action) const;
    int area();
    bool isCalm();
    void give(const Command& command);

    Search& m_search;
    Surveyor& m_surveyor;
    Model& m_model;
    const quint64 m_seed;
    const std::unique_ptr<Game> m_game;
    State& m_state;
    Commands m_commands;
    int m_entry = notKnown;
    int m_node = newGame;
    int m_surprises = 0;
    bool m_hasMetLuck = false;
};

/// Gives `fly` a pilot with one seed after another, until it returns true or luck is not what it lacks.
bool withEachSeed(Search& search, const std::function<bool(Pilot&)>& fly);

} // namespace ws::solver
