#pragma once

#include "editor/authoring/solver/search/frontier.h"
#include "editor/authoring/solver/search/gathering.h"

namespace ws::solver {

enum class Fate { Unknown, Winnable, Doomed };

/// In place of an entry or a node.
constexpr int wonGame = -1;
constexpr int lostGame = -2;
constexpr int notKnown = -3;
/// The node whose edges are the ways in which a new game can start.
constexpr int newGame = 0;

struct Edge {
    int step = 0;
    int entry = 0;
    int needs = 0;
    int holds = 0;
};

/// A state as a move leaves it.
struct Entry {
    Snapshot snapshot;
    bool isCalm = false;
    bool isQueued = false;
    int node = notKnown;
    std::unique_ptr<Gathering> gathering;
};

/// A state in which every gain is made, with the player anywhere in its zone; or, while time presses,
/// just one state.
struct Node {
    Facts facts;
    QList<int> areas;
    int minute = -1;
    bool isCalm = false;
    bool isExpanded = false;
    bool isUncertain = false; ///< More may be possible here than its edges say.
    Fate fate = Fate::Unknown;
    std::vector<Edge> edges;
};

/// The graph of a world's states, as far as it has been searched.
class Search {
public:
    explicit Search(Model& model);

    Surveyor& surveyor() { return m_surveyor; }
    Model& model() { return m_model; }
    const Node& node(int number) const { return m_nodes[number]; }
    const Entry& entry(int number) const { return m_entries[number]; }
    int nodeCount() const { return static_cast<int>(m_nodes.size()); }
    /// A node, or one of the constants.
    int targetOf(const Edge& edge) const { return edge.entry < 0 ? edge.entry : m_entries[edge.entry].node; }

    /// Goes on until it meets a new way to win, which it returns true for, or has nothing left, or is out of
    /// budget.
    bool seekWin();
    bool isExhausted() const { return m_isExhausted; }
    /// Gives a fate to each node for which the graph so far decides it, in one backward pass.
    void settle();
    /// Searches on from an entry until its fate is known.
    Fate judge(int entry);
    /// Whether it only puts something down, and has not been seen to help.
    bool isIdle(const Edge& edge) const;
    /// The entry of a game in play.
    int locate(const State& state);
    /// False if the budget ran out first.
    bool resolve(int entry);
    /// The edges of a shortest known way to a node or to `wonGame`.
    std::optional<std::vector<Edge>> route(int from, int to) const;

    /// What it would have to follow more closely for its graph to be exact.
    const Demotions& wanted() const { return m_wanted; }
    /// Why it cannot be exact even then.
    const std::optional<Remark>& doubt() const { return m_doubt; }
    bool dropsOnTiles() const { return m_dropsOnTiles; }

private:
    int entryFor(const Facts& facts, int position, int area, int minute);
    int addNode(Node node);
    bool expand(int number);
    enum class Source { Walks, Deeds, Races };
    void addMoves(Node& node, const MoveList& list, Source source);
    void addEdges(Node& node, const Turnouts& turnouts, Source source);
    void noteDoubt(Node& node, const std::optional<Remark>& doubt);
    void notePressure(Node& node);
    std::vector<bool> leadingTo(const std::function<bool(const Node&)>& isGoal) const;

    Model& m_model;
    Surveyor m_surveyor;
    std::deque<Node> m_nodes;
    std::deque<Entry> m_entries;
    QHash<Snapshot, int> m_entryNumbers;
    QHash<Facts, QList<int>> m_calmNodes;
    Frontier m_frontier;
    /// Those on the ways to a win that judge() has found, which it tries first.
    QSet<int> m_winningSteps;
    qint64 m_unresolved = 0;
    std::optional<int> m_interrupted;
    Demotions m_wanted;
    const std::optional<Remark> m_blindSpot;
    std::optional<Remark> m_doubt;
    bool m_isExhausted = false;
    bool m_hasNewWin = false;
    bool m_dropsOnTiles = false;
};

} // namespace ws::solver
