#pragma once

#include "editor/authoring/solver/search/search.h"

namespace ws::solver {

/// Where loose things can be left in the winnable nodes of a settled search, and when they can be fetched.
class Stashes {
public:
    explicit Stashes(Search& search);

    /// The nodes in which a thing may come to lie in a stash.
    struct Seeds {
        std::vector<int> putDown;
        std::vector<int> neverTaken;
    };
    /// By thing, then by packed placement.
    const std::map<Id, std::map<int, Seeds>>& seeds() const { return m_seeds; }
    const std::vector<int>& winnableNodes() const { return m_winnable; }
    bool isLoose(int node, const Id& thing) const { return m_loose[node] && m_loose[node]->contains(thing); }

    using Needs = std::optional<QStringList>;
    /// By node: see needsToFetch().
    const std::vector<Needs>& needsByNode(int stash);
    Needs needsIn(const Facts& facts, const QList<int>& areas, int stash);

private:
    using Found = std::vector<std::pair<Id, Placement>>;
    void noteOrigins(const Node& node, QSet<int>& entries);

    Search& m_search;
    Model& m_model;
    Stage& m_stage;
    std::vector<int> m_winnable;
    std::vector<std::shared_ptr<const QSet<Id>>> m_loose;
    std::map<Id, std::map<int, Seeds>> m_seeds;
    std::map<int, std::vector<Needs>> m_needs;
    Recall<Needs> m_fetches;
};

/// How many ways to one last step are replayed before it is given up.
constexpr int triesForOneStep = 4;

/// A way of playing that may be a dead end.
struct Blunder {
    int node = 0;
    Id thing; ///< Left in `stash` in that node, if any.
    int stash = 0;
    std::vector<Edge> edges;
};

/// The loose things that a player may leave where they cannot be had again, and ways to do so.
QSet<Id> findLosableThings(Search& search, Stashes& stashes, std::vector<Blunder>& blunders);
/// The plain locks that a player may lock, or leave locked, and not be able to undo that.
QSet<Id> findRiskyLocks(Search& search, Stashes& stashes);

} // namespace ws::solver
