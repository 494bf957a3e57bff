// The findRiskyLocks() of stashes.h. Whatever a player has locked in a zone, and wherever they have put the
// keys, they can undo it step by step as long as each of those steps can still be taken back. So a lock is
// at risk only where a walk or a drop cannot be taken back, or an edge takes away one that could.

#include "core/sim/routes.h"
#include "editor/authoring/solver/dead_ends/stashes.h"
#include "editor/authoring/solver/moves/scene.h"

namespace ws::solver {

namespace {

struct Locks {
    QSet<Id> met;
    QSet<Id> lockable;
};

/// How a node's areas hang together.
struct Plan {
    using Way = std::tuple<int, int, Id>; ///< With its door, if that is lockable.
    std::set<Way> ways;
    /// For each area, the first of those that it is joined to both ways without such a door.
    QHash<int, int> wings;
    std::set<int> stashes; ///< Those that can be fetched from with nothing in hand.
    bool isReversible = true;
};

class RiskFinder {
public:
    RiskFinder(Search& search, Stashes& stashes)
        : m_search(search), m_surveyor(search.surveyor()), m_model(search.model()), m_stashes(stashes),
          m_locksAt(m_model, m_surveyor.stage()), m_doors(m_model, m_surveyor.stage()),
          m_locks(search.nodeCount())
    {
    }

    QSet<Id> run()
    {
        const auto mayHaveKey = [&](const Id& id) { return m_model.slice.mayHave(id, u"key"_s); };
        if (std::ranges::none_of(m_model.slice.things(), mayHaveKey))
            return {};
        for (const int node : m_stashes.winnableNodes())
            m_locks[node] = locksIn(m_search.node(node));
        for (const auto& [thing, stashes] : m_stashes.seeds()) {
            for (const auto& [stash, seeds] : stashes)
                noteStash(stash, seeds);
        }
        for (const int node : m_stashes.winnableNodes()) {
            if (!m_locks[node].lockable.isEmpty() && !m_model.budget.isSpent())
                check(node);
        }
        QSet<Id> risky;
        for (auto lock = m_leftAt.cbegin(); lock != m_leftAt.cend(); ++lock) {
            if (isMetAgain(lock.key(), *lock))
                risky.insert(sheetOf(lock.key()));
        }
        return risky;
    }

private:
    Locks locksIn(const Node& node)
    {
        Locks all;
        for (const int area : node.areas) {
            const auto locks = m_locksAt(area, node.facts, [&] {
                const Scene scene(m_model, m_surveyor.stage().show({node.facts, area}), area, false);
                Locks found;
                for (const Id& id : scene.around() + scene.held()) {
                    if (scene.state.get(id, u"key").isEmpty())
                        continue;
                    found.met.insert(id);
                    if (m_model.traits.hasPlainLid(scene.state, id) &&
                        m_model.traits.hasPlainLock(scene.state, id))
                        found.lockable.insert(id);
                }
                return found;
            });
            all.met.unite(locks->met);
            all.lockable.unite(locks->lockable);
        }
        return all;
    }

    void noteStash(int stash, const Stashes::Seeds& seeds)
    {
        m_allStashes.insert(stash);
        const std::vector<Stashes::Needs>& needs = m_stashes.needsByNode(stash);
        for (const std::vector<int>* nodes : {&seeds.putDown, &seeds.neverTaken}) {
            for (const int node : *nodes) {
                if (needs[node] != QStringList())
                    m_hasDarkStash.insert(node);
            }
        }
    }

    Id doorOf(const Node& node, const Link& link)
    {
        return *m_doors(link.step, node.facts, [&] {
            const State& state = m_surveyor.stage().show({node.facts, link.from});
            const Move& move = m_surveyor.move(link.step);
            Action action = move.action();
            if (const Direction* way = findDirection(action.way); way && move.stand)
                action.noun = gatewayAt(state, here(state), *move.stand + way->step);
            return exitFor(state, action).door;
        });
    }

    static void findWings(Plan& plan, const QList<int>& areas)
    {
        QMultiHash<int, int> onwards;
        QMultiHash<int, int> backwards;
        for (const auto& [from, to, door] : plan.ways) {
            if (door.isEmpty()) {
                onwards.insert(from, to);
                backwards.insert(to, from);
            }
        }
        for (const int area : areas) {
            if (plan.wings.contains(area))
                continue;
            for (const int other : reachedFrom(onwards, area) & reachedFrom(backwards, area))
                plan.wings.insert(other, area);
        }
        std::set<Plan::Way> between;
        for (const auto& [from, to, door] : plan.ways)
            between.emplace(plan.wings[from], plan.wings[to], door);
        for (const auto& [from, to, door] : between)
            plan.isReversible &= between.contains({to, from, door});
    }

    const Plan& planOf(int number)
    {
        const auto [known, isNew] = m_plans.try_emplace(number);
        Plan& plan = known->second;
        if (!isNew)
            return plan;
        const Node& node = m_search.node(number);
        plan.isReversible = node.isCalm && !m_hasDarkStash.contains(number);
        for (const Link& link :
             node.isCalm ? m_surveyor.zoneOf(node.facts, node.areas.first()).links : std::vector<Link>()) {
            const Id door = doorOf(node, link);
            plan.ways.emplace(link.from, link.to, m_locks[number].lockable.contains(door) ? door : Id());
        }
        findWings(plan, node.areas);
        std::ranges::copy_if(m_allStashes, std::inserter(plan.stashes, plan.stashes.end()), [&](int stash) {
            return m_stashes.needsByNode(stash)[number] == QStringList();
        });
        return plan;
    }

    bool keepsAllReversible(int from, const Edge& edge, int to)
    {
        const Plan& before = planOf(from);
        const Plan& after = planOf(to);
        const int start = after.wings.value(m_surveyor.move(edge.step).position, -1);
        return after.isReversible && m_locks[to].lockable.contains(m_locks[from].lockable) &&
               start == after.wings.value(m_search.entry(edge.entry).snapshot.position, -2) &&
               std::ranges::includes(after.ways, before.ways) &&
               std::ranges::includes(after.stashes, before.stashes);
    }

    void check(int number)
    {
        const auto leaveLockedAt = [&](int node) {
            for (const Id& lock : std::as_const(m_locks[number].lockable))
                m_leftAt[lock].insert(node);
        };
        if (!planOf(number).isReversible)
            leaveLockedAt(number);
        for (const Edge& edge : m_search.node(number).edges) {
            const int target = m_search.targetOf(edge);
            if (target >= 0 && m_search.node(target).fate == Fate::Winnable &&
                !keepsAllReversible(number, edge, target))
                leaveLockedAt(target);
        }
    }

    bool isMetAgain(const Id& lock, QSet<int> reached) const
    {
        for (QList<int> waiting = reached.values(); !waiting.isEmpty();) {
            const int node = waiting.takeLast();
            if (m_locks[node].met.contains(lock))
                return true;
            for (const Edge& edge : m_search.node(node).edges) {
                if (const int target = m_search.targetOf(edge); target >= 0 && !reached.contains(target)) {
                    reached.insert(target);
                    waiting.append(target);
                }
            }
        }
        return false;
    }

    Search& m_search;
    Surveyor& m_surveyor;
    Model& m_model;
    Stashes& m_stashes;
    Recall<Locks> m_locksAt;
    Recall<Id> m_doors;
    std::vector<Locks> m_locks;
    std::map<int, Plan> m_plans;
    std::set<int> m_allStashes;
    QSet<int> m_hasDarkStash;
    /// For each lock, the nodes that a player may come to with it locked and no sure way to undo that.
    QHash<Id, QSet<int>> m_leftAt;
};

} // namespace

QSet<Id> findRiskyLocks(Search& search, Stashes& stashes)
{
    return RiskFinder(search, stashes).run();
}

} // namespace ws::solver
