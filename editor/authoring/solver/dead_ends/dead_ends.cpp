#include "editor/authoring/solver/dead_ends/dead_ends.h"

#include "core/sim/menu.h"
#include "core/sim/scope.h"
#include "editor/authoring/solver/dead_ends/stashes.h"
#include "editor/authoring/solver/model/blind_spots.h"
#include "editor/authoring/solver/replay/pilot.h"
#include "editor/authoring/solver/search/explanations.h"

namespace ws::solver {

namespace {

/// Once there is a dead end to mend, others are worth this much of the budget; those that take a new search
/// with more things followed, less.
constexpr double shareForMoreDeadEnds = 0.08;
constexpr double shareForRareDeadEnds = 0.01;
/// A search that follows more, move by move, would not finish.
constexpr qsizetype mostThingsFollowed = 8;

/// What tells one last step from another. The same way out of another place is another step.
QString keyOfStep(const QList<Action>& actions, const QStringList& choices, const Id& place)
{
    QStringList parts = choices;
    for (const Action& action : actions) {
        parts << action.verb << sheetOf(action.noun) << action.second << action.way << action.topic;
        if (Command{{action}}.isWalk())
            parts << place << writePoint(action.tile.value_or(QPoint()));
    }
    return parts.join(u' ');
}

class DeadEndFinder {
public:
    DeadEndFinder(const std::shared_ptr<const World>& world, Budget& budget, Solution& solution)
        : m_model(world, {.isCareless = true, .ignoresScripts = true}, budget), m_budget(budget),
          m_solution(solution)
    {
    }

    void run()
    {
        std::optional<Remark> doubt = blindSpotOf(m_model.slice);
        for (bool mustRefine = !doubt; mustRefine;) {
            Search search(m_model);
            judgeFromStart(search);
            while (search.seekWin()) {
            }
            search.settle();
            std::vector<Blunder> blunders = fatalEdges(search);
            Demotions wanted = search.wanted();
            const bool hasNewTiles = m_model.regions.refineTiles() && search.dropsOnTiles();
            if (search.isExhausted()) {
                Stashes stashes(search);
                wanted.things.unite(findLosableThings(search, stashes, blunders));
                wanted.locks.unite(findRiskyLocks(search, stashes));
            }
            const bool isWhole = search.isExhausted() && !m_budget.isSpent();
            if (!isWhole)
                m_budget.extend();
            const bool areAllShown = showAll(search, blunders);
            mustRefine = isWhole && !m_budget.isSpent() && (m_model.traits.demote(wanted) || hasNewTiles);
            doubt = !isWhole || m_budget.isSpent() ? whyUnfinished(search) : search.doubt();
            if (!doubt && !areAllShown)
                doubt = {Tr::tr(
                    "There seems to be a dead end, but no seed was found with which it can be replayed.")};
            if (m_solution.deadEnds.empty())
                continue;
            m_budget.limitEffort(shareForRareDeadEnds);
            if (mustRefine && wanted.things.size() > mostThingsFollowed) {
                doubt = {Tr::tr("Too many things can be left behind to try every way of doing so.")};
                break;
            }
        }
        m_solution.deadEndsDecided = !doubt;
        if (doubt)
            m_solution.doubts.push_back(*doubt);
        std::ranges::sort(m_solution.deadEnds, {}, [](const Playthrough& one) {
            return std::pair(one.commands.size(), one.commands.join(u';'));
        });
    }

private:
    /// Decides the states nearest to the start first, so that a graph too large to finish still shows some.
    void judgeFromStart(Search& search)
    {
        if (!search.seekWin())
            return;
        QSet<int> seen;
        std::deque<Edge> waiting;
        std::deque<Edge> idle;
        const auto goOnFrom = [&](int node) {
            for (const Edge& edge : search.node(node).edges)
                (search.isIdle(edge) ? idle : waiting).push_back(edge);
        };
        for (goOnFrom(newGame); !(waiting.empty() && idle.empty());) {
            std::deque<Edge>& queue = waiting.empty() ? idle : waiting;
            const Edge edge = queue.front();
            queue.pop_front();
            if (edge.entry < 0 || seen.contains(search.targetOf(edge)))
                continue;
            const Fate fate = search.judge(edge.entry);
            if (fate == Fate::Unknown || m_budget.isSpent())
                return;
            if (fate == Fate::Doomed)
                m_budget.limitEffort(shareForMoreDeadEnds);
            else if (!seen.contains(search.targetOf(edge)))
                goOnFrom(search.targetOf(edge));
            seen.insert(search.targetOf(edge));
        }
    }

    /// The edges from a winnable node to a doomed one, the nearest to the start first.
    static std::vector<Blunder> fatalEdges(const Search& search)
    {
        std::vector<Blunder> blunders;
        QSet<int> seen{newGame};
        for (std::deque<int> waiting{newGame}; !waiting.empty(); waiting.pop_front()) {
            for (const Edge& edge : search.node(waiting.front()).edges) {
                const int target = search.targetOf(edge);
                const Fate fate = target < 0 ? Fate::Unknown : search.node(target).fate;
                if (fate == Fate::Doomed) {
                    blunders.push_back({.node = waiting.front(), .edges = {edge}});
                } else if (fate == Fate::Winnable && !seen.contains(target)) {
                    seen.insert(target);
                    waiting.push_back(target);
                }
            }
        }
        return blunders;
    }

    QString keyOf(Search& search, const Blunder& blunder) const
    {
        if (blunder.edges.empty())
            return keyOfStep(
                {placingAction(m_model.sheets, blunder.thing, m_model.codec.unpack(blunder.stash))}, {}, {});
        const Move& move = search.surveyor().move(blunder.edges.back().step);
        return keyOfStep(move.actions, move.choices, m_model.codec.unpack(move.position).location);
    }

    /// False if an edge is fatal but could not be replayed.
    bool showAll(Search& search, const std::vector<Blunder>& blunders)
    {
        QHash<std::pair<QString, Id>, int> tries;
        QSet<QString> owed;
        for (const Blunder& blunder : blunders) {
            const QString key = keyOf(search, blunder);
            if (m_shownBlunders.contains(key) || ++tries[{key, blunder.thing}] > triesForOneStep)
                continue;
            if (blunder.thing.isEmpty())
                owed.insert(key);
            bool isShown = false;
            withEachSeed(search, [&](Pilot& pilot) {
                if (!pilot.reach(blunder.node) || !commit(pilot, blunder))
                    return false;
                pilot.closeMenu();
                isShown = show(search, pilot.seed(), pilot.commands());
                return isShown || !blunder.thing.isEmpty();
            });
            if (isShown)
                m_shownBlunders.insert(key);
        }
        return m_shownBlunders.contains(owed);
    }

    bool commit(Pilot& pilot, const Blunder& blunder) const
    {
        return blunder.thing.isEmpty()
                   ? pilot.follow(blunder.edges.front())
                   : pilot.leaveBehind(blunder.thing, m_model.codec.unpack(blunder.stash), blunder.edges);
    }

    /// A moment at which no menu is open, so that the graph knows all that can be done.
    struct Rest {
        qsizetype commands = 0;
        State::Mark mark = 0;
        Id place;
    };

    /// Cuts the commands after the step that dooms the game, and reports them if that step is new.
    bool show(Search& search, quint64 seed, Commands commands)
    {
        const auto fateOf = [&](const State& state) { return search.judge(search.locate(state)); };
        const Check isDeadEnd = [&](const State& state) {
            return state.get(gameId, u"ended").isEmpty() && !isMenuOpen(state) &&
                   fateOf(state) == Fate::Doomed;
        };
        if (commands.isEmpty())
            commands.append({{{u"look"_s}}});
        const std::unique_ptr<Game> game = startGame(m_model.world, seed);
        State& state = game->state();
        std::vector<Rest> rests{{0, state.mark(), here(state)}};
        for (qsizetype given = 1; given <= commands.size(); ++given) {
            perform(*game, commands[given - 1]);
            if (!isMenuOpen(state))
                rests.push_back({given, state.mark(), here(state)});
        }
        if (rests.size() < 2 || !isDeadEnd(state))
            return false;
        for (; rests.size() > 2; rests.pop_back()) {
            state.rewind(rests[rests.size() - 2].mark);
            if (!isDeadEnd(state))
                break;
        }
        commands.resize(rests.back().commands);
        const Rest& before = rests[rests.size() - 2];
        QStringList choices;
        for (const Command& command : commands.sliced(before.commands))
            choices << command.choice;
        const QString key = keyOfStep(commands[before.commands].actions, choices, before.place);
        // "put me in cloak" tells the author nothing more.
        const Action last = commands[before.commands].action();
        const bool isAbsurd = last.noun == state.player() || last.second == state.player();
        if (m_shownSteps.contains(key) || (isAbsurd && !m_shownSteps.isEmpty()))
            return true;

        const Check isWinnable = [&](const State& at) {
            return !isMenuOpen(at) && here(at) == before.place && fateOf(at) == Fate::Winnable;
        };
        auto trimmed = trim(m_model.world, seed, commands,
                            {isDeadEnd, commands.size() - before.commands, isWinnable}, m_budget);
        if (!trimmed)
            return false;
        m_shownSteps.insert(key);
        if (std::ranges::find(m_solution.deadEnds, trimmed->typed.commands, &Playthrough::commands) ==
            m_solution.deadEnds.end())
            m_solution.deadEnds.push_back(std::move(trimmed->typed));
        return true;
    }

    Model m_model;
    Budget& m_budget;
    Solution& m_solution;
    QSet<QString> m_shownBlunders;
    QSet<QString> m_shownSteps;
};

} // namespace

void findDeadEnds(const std::shared_ptr<const World>& world, Budget& budget, Solution& solution)
{
    DeadEndFinder(world, budget, solution).run();
}

} // namespace ws::solver
