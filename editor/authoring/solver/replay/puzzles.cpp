#include "editor/authoring/solver/replay/puzzles.h"

#include "core/parser/interpreter.h"
#include "core/sim/evaluator.h"
#include "core/sim/naming.h"
#include "core/sim/paths.h"
#include "core/sim/scope.h"
#include "core/state/internals.h"
#include "editor/authoring/solver/moves/move.h"

namespace ws::solver {

namespace {

/// Of a value, or of a placement.
struct Write {
    Id id;
    QString name;
    QString before;
    QString after;
    Placement from;
    Placement to;
};

void takeBack(State& state, const Write& write)
{
    if (write.name == u"location") {
        if (state.placement(write.id) == write.to)
            state.place(write.id, write.from);
        return;
    }
    const QString now = state.get(write.id, write.name);
    if (const auto before = numberIn(write.before), after = numberIn(write.after), sum = numberIn(now);
        before && after && sum)
        state.set(write.id, write.name, writeNumber(*sum - *after + *before));
    else if (now == write.after)
        state.set(write.id, write.name, write.before);
}

class PuzzleFinder {
public:
    PuzzleFinder(Model& model, quint64 seed, Cast cast)
        : m_model(model), m_game(startGame(model.world, seed, cast)), m_state(m_game->state())
    {
    }

    std::vector<Puzzle> run(const Commands& commands)
    {
        m_placeNeeds[here(m_state)];
        for (qsizetype first = 0, next = 1; first < commands.size(); first = next++) {
            // Three pushes of a block are one puzzle.
            const auto goesOn = [&](const Command& command) {
                return !command.choice.isEmpty() ||
                       (!command.isWalk() && !command.until && command.actions == commands[next - 1].actions);
            };
            while (next < commands.size() && goesOn(commands[next]))
                ++next;
            if (m_model.budget.isSpent() && m_model.budget.isCancelled())
                return {};
            study(commands.sliced(first, next - first));
        }
        return std::move(m_puzzles);
    }

private:
    using Slots = std::set<std::pair<Id, QString>>;
    struct Effects {
        Slots changed;
        Id place;
        bool isDone = true;
        bool operator==(const Effects&) const = default;
    };

    Effects play(const Commands& step)
    {
        const State::Mark mark = m_state.mark();
        Effects effects;
        for (const Command& command : step)
            effects.isDone &= perform(*m_game, command);
        for (size_t index = mark; index < m_state.mark(); ++index) {
            const Change& change = m_state.journal()[index];
            const bool walksByItself = change.name == u"location" &&
                                       (m_model.slice.roams(change.id) || givesWay(m_state, change.id) ||
                                        m_state.flag(change.id, u"cosmetic"));
            const bool isOnTheWay = step.first().isWalk() && change.name == u"open";
            if (!walksByItself && !isOnTheWay && !change.name.startsWith(timerPrefix) &&
                m_model.codec.slotOf(change.id, change.name) >= 0)
                effects.changed.emplace(change.id, change.name);
        }
        effects.place = here(m_state);
        return effects;
    }

    void study(const Commands& step)
    {
        const Id from = here(m_state);
        const State::Mark mark = m_state.mark();
        const Effects effects = play(step);
        const bool isNewPlace = !m_placeNeeds.contains(effects.place);
        const bool isPuzzle = !effects.changed.empty() || (isNewPlace && !step.first().isWalk());
        if (!isPuzzle && !isNewPlace)
            return;
        std::vector<Write> writes;
        for (const auto& [id, name] : effects.changed)
            writes.push_back(
                {.id = id, .name = name, .after = m_state.get(id, name), .to = m_state.placement(id)});
        m_state.rewind(mark);
        for (Write& write : writes) {
            write.before = m_state.get(write.id, write.name);
            write.from = m_state.placement(write.id);
        }
        std::set<int> needs = needsOf(step, effects, m_placeNeeds.value(from));
        if (isPuzzle) {
            add(step, needs, std::move(writes));
            needs = {static_cast<int>(m_puzzles.size()) - 1};
        }
        play(step);
        if (isNewPlace)
            m_placeNeeds.insert(effects.place, needs);
    }

    /// The latest first, so that what those need in turn is not tried.
    std::set<int> needsOf(const Commands& step, const Effects& usual, const std::set<int>& known)
    {
        std::set<int> needs;
        std::set<int> implied;
        const State::Mark mark = m_state.mark();
        for (int earlier = static_cast<int>(m_puzzles.size()) - 1; earlier >= 0; --earlier) {
            if (implied.contains(earlier))
                continue;
            bool isNeeded = known.contains(earlier);
            if (!isNeeded) {
                for (const Write& write : m_writes[earlier])
                    takeBack(m_state, write);
                isNeeded = play(step) != usual;
                m_state.rewind(mark);
            }
            if (isNeeded) {
                needs.insert(earlier);
                implied.insert(m_allNeeds[earlier].begin(), m_allNeeds[earlier].end());
            }
        }
        return needs;
    }

    void add(const Commands& step, const std::set<int>& needs, std::vector<Write> writes)
    {
        const Action action = step.first().until ? Action{u"wait"_s} : step.first().action();
        QString label =
            step.first().actions.isEmpty() && !step.first().until ? QString() : labelFor(m_state, action);
        const State::Mark mark = m_state.mark();
        for (const Command& command : step.first(step.size() - 1))
            perform(*m_game, command);
        if (const qsizetype index = choiceKeys(m_state).indexOf(step.last().choice); index >= 0)
            label = label.isEmpty() ? m_game->menu().value(index)
                                    : Tr::tr("%1: %2").arg(label, m_game->menu().value(index));
        m_state.rewind(mark);
        const Id place = here(m_state);
        m_puzzles.push_back({label,
                             shownName(m_state, place),
                             m_state.sheetOf(action.noun.isEmpty() ? place : action.noun),
                             {needs.begin(), needs.end()}});
        m_writes.push_back(std::move(writes));
        std::set<int> all = needs;
        for (const int need : needs)
            all.insert(m_allNeeds[need].begin(), m_allNeeds[need].end());
        m_allNeeds.push_back(std::move(all));
    }

    Model& m_model;
    const std::unique_ptr<Game> m_game;
    State& m_state;
    std::vector<Puzzle> m_puzzles;
    std::vector<std::vector<Write>> m_writes;
    std::vector<std::set<int>> m_allNeeds;
    /// What it took to come to each place for the first time.
    QHash<Id, std::set<int>> m_placeNeeds;
};

} // namespace

std::vector<Puzzle> puzzlesOf(Model& model, const Trimmed& solution)
{
    return PuzzleFinder(model, solution.typed.seed, solution.cast).run(solution.commands);
}

} // namespace ws::solver
