// The findLosableThings() of stashes.h. It follows one thing at a time through the graph, as it lies in one
// stash, and asks whether from each node that it can be left behind in, it can be fetched or done without.
// That may take only things for which the same is already proved, so they can all be fetched in turn.

#include "editor/authoring/solver/dead_ends/stashes.h"

namespace ws::solver {

namespace {

class LossFinder {
public:
    LossFinder(Search& search, Stashes& stashes, std::vector<Blunder>& blunders)
        : m_search(search), m_surveyor(search.surveyor()), m_model(search.model()), m_stashes(stashes),
          m_blunders(blunders), m_arrivals(search.nodeCount())
    {
        for (const int number : stashes.winnableNodes()) {
            for (const Edge& edge : search.node(number).edges) {
                if (const int target = search.targetOf(edge); target == wonGame)
                    m_wins.emplace_back(number, &edge);
                else if (target >= 0 && target != number)
                    m_arrivals[target].emplace_back(number, &edge);
            }
        }
    }

    QSet<Id> run()
    {
        QStringList unproved;
        for (const auto& [thing, stashes] : m_stashes.seeds())
            unproved << thing;
        m_lacking = QSet(unproved.begin(), unproved.end());
        while (unproved.removeIf(
                   [&](const Id& thing) { return isSafe(thing, false) && m_lacking.remove(thing); }) > 0) {
        }
        QSet<Id> losable;
        for (const Id& thing : std::as_const(unproved)) {
            m_lacking = {thing};
            if (!isSafe(thing, true))
                losable.insert(sheetOf(thing));
        }
        // Each is safe by itself, but they may lock each other in.
        if (losable.isEmpty() && !unproved.isEmpty())
            losable.insert(sheetOf(unproved.first()));
        return losable;
    }

private:
    using Arrival = std::pair<int, const Edge*>;

    bool isLacking(const QStringList& needs) const
    {
        return std::ranges::any_of(needs, [&](const Id& id) { return m_lacking.contains(id); });
    }

    const std::vector<Gathering::Reliance>& reliancesAfter(const Edge& edge) const
    {
        static const std::vector<Gathering::Reliance> none;
        const Gathering* gathering = edge.entry < 0 ? nullptr : m_search.entry(edge.entry).gathering.get();
        return gathering ? gathering->reliances : none;
    }

    bool isOpen(const Arrival& arrival) const
    {
        const auto lacksFromBefore = [&](const Gathering::Reliance& reliance) {
            return m_lacking.contains(reliance.thing) && m_stashes.isLoose(arrival.first, reliance.thing);
        };
        return !isLacking(m_surveyor.things(arrival.second->needs)) &&
               std::ranges::none_of(reliancesAfter(*arrival.second), lacksFromBefore);
    }

    /// The nodes from which the player can fetch from the stash, or win without.
    std::vector<bool> recoverable(int stash)
    {
        const std::vector<Stashes::Needs>& needs = m_stashes.needsByNode(stash);
        std::vector<bool> isGood(needs.size());
        std::vector<int> waiting;
        std::ranges::copy_if(m_stashes.winnableNodes(), std::back_inserter(waiting),
                             [&](int node) { return needs[node] && !isLacking(*needs[node]); });
        const bool isEverywhere = waiting.size() == m_stashes.winnableNodes().size();
        for (const Arrival& win : m_wins) {
            if (isOpen(win))
                waiting.push_back(win.first);
        }
        for (const int node : waiting)
            isGood[node] = true;
        while (!waiting.empty() && !isEverywhere) {
            const int node = waiting.back();
            waiting.pop_back();
            for (const Arrival& arrival : m_arrivals[node]) {
                if (!isGood[arrival.first] && isOpen(arrival)) {
                    isGood[arrival.first] = true;
                    waiting.push_back(arrival.first);
                }
            }
        }
        return isGood;
    }

    /// Whether the gains after this edge can still be made, by fetching the thing first if they take it.
    bool keepsGains(const Edge& edge, const Id& thing, int stash)
    {
        const auto& reliances = reliancesAfter(edge);
        const auto reliance = std::ranges::find(reliances, thing, &Gathering::Reliance::thing);
        return reliance == reliances.end() ||
               m_stashes.needsIn(reliance->facts, reliance->areas, stash) == QStringList();
    }

    bool isSafe(const Id& thing, bool notesBlunders)
    {
        bool isSafe = true;
        for (const auto& [stash, seeds] : m_stashes.seeds().at(thing)) {
            if (m_model.budget.isSpent() || (!isSafe && !notesBlunders))
                return false;
            isSafe &= isSafeIn(thing, stash, seeds, notesBlunders);
        }
        return isSafe;
    }

    bool isSafeIn(const Id& thing, int stash, const Stashes::Seeds& seeds, bool notesBlunders)
    {
        const std::vector<bool> isGood = recoverable(stash);
        std::vector<Arrival> ways(isGood.size(), {notKnown, nullptr});
        std::deque<int> waiting;
        bool isSafe = true;
        const auto fail = [&](int node, const Edge* last) {
            isSafe = false;
            if (notesBlunders)
                noteBlunder({node, thing, stash}, last, ways);
        };
        for (const std::vector<int>* nodes : {&seeds.putDown, &seeds.neverTaken}) {
            for (const int node : *nodes) {
                if (std::exchange(ways[node].first, node) != notKnown)
                    continue;
                if (isGood[node])
                    waiting.push_back(node);
                else
                    fail(node, nullptr);
            }
        }
        for (; !waiting.empty() && (isSafe || notesBlunders); waiting.pop_front()) {
            const int node = waiting.front();
            // Spawned things are numbered anew in each state, so one of them cannot be followed.
            isSafe &= !thing.contains(u'~') || m_stashes.needsByNode(stash)[node] == QStringList();
            for (const Edge& edge : m_search.node(node).edges) {
                const int target = m_search.targetOf(edge);
                if (target < 0 || m_search.node(target).fate != Fate::Winnable ||
                    m_surveyor.things(edge.holds).contains(thing))
                    continue;
                if (!m_stashes.isLoose(target, thing)) {
                    isSafe &= isAccountedFor(thing, edge, target, stash);
                } else if (!isGood[target] || !keepsGains(edge, thing, stash)) {
                    fail(node, &edge);
                } else if (ways[target].first == notKnown) {
                    ways[target] = {node, &edge};
                    waiting.push_back(target);
                }
            }
        }
        return isSafe;
    }

    /// Whether a thing that stops being loose is where the graph has it, wherever it lay before.
    bool isAccountedFor(const Id& thing, const Edge& edge, int target, int stash)
    {
        if (thing.contains(u'~'))
            return m_stashes.needsByNode(stash)[target] == QStringList();
        return m_surveyor.things(edge.needs).contains(thing) ||
               m_model.codec.placementIn(m_search.node(target).facts, thing).location !=
                   m_model.sheets.player();
    }

    void noteBlunder(Blunder blunder, const Edge* last, const std::vector<Arrival>& ways)
    {
        if (++m_tries[{last ? last->step : -blunder.stash - 1, blunder.thing}] > (last ? 1 : triesForOneStep))
            return;
        if (last)
            blunder.edges.push_back(*last);
        for (; last && ways[blunder.node].second; blunder.node = ways[blunder.node].first)
            blunder.edges.insert(blunder.edges.begin(), *ways[blunder.node].second);
        m_blunders.push_back(std::move(blunder));
    }

    Search& m_search;
    Surveyor& m_surveyor;
    Model& m_model;
    Stashes& m_stashes;
    std::vector<Blunder>& m_blunders;
    std::vector<std::vector<Arrival>> m_arrivals;
    std::vector<Arrival> m_wins;
    /// The things that fetching may not take.
    QSet<Id> m_lacking;
    QHash<std::pair<int, Id>, int> m_tries;
};

} // namespace

QSet<Id> findLosableThings(Search& search, Stashes& stashes, std::vector<Blunder>& blunders)
{
    return LossFinder(search, stashes, blunders).run();
}

} // namespace ws::solver
