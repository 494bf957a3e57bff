#include "editor/authoring/solver/moves/witness.h"

#include "core/sim/clock.h"
#include "core/sim/evaluator.h"
#include "core/sim/hooks.h"
#include "core/sim/paths.h"
#include "core/sim/scope.h"

namespace ws::solver {

using rules::Expression;

Witness::Witness(const Model& model, Game& game) : m_model(model), m_game(game)
{
    for (const RuleFacts& rule : model.slice.rules()) {
        // Whether one of these said anything decides whether a pointless `take` or `put` counts as done.
        const bool answers = rule.occasion == Occasion::Before &&
                             (rule.verb == u"take" || rule.verb == u"put" || rule.verb == u"any");
        if (!rule.isRelevant() && !answers && rule.occasion != Occasion::Timer && !model.slice.opacity())
            m_idleRules.insert({rule.owner, rule.property});
    }
    model.slice.forEachRead([&](const RuleFacts&, const Read& read) {
        const auto isRead = [&](const Id& id) { return read.who.contains(id); };
        m_readsRoamers |=
            read.kind != Read::Kind::Property && std::ranges::any_of(model.timetable.scheduled(), isRead);
    });
    GameHooks& hooks = game.hooks();
    hooks.draw = [this](const Id& owner, qint64 lowest, qint64 highest) {
        return draw(owner, lowest, highest);
    };
    hooks.chance = [this](const Id&, int percent) { return (decide(2) == 0) == (percent >= 50); };
    hooks.evaluated = [this](const Expression& expression, const RuleContext& context, bool result) {
        note(expression, context, result);
    };
    hooks.leavesOut = [this](const Id& id, const QString& name) { return leavesOut(id, name); };
    hooks.ruleStarted = [this](const Id& self, const QString& property, const SourceLocation&) {
        if (m_isRecording)
            m_rulesRun.insert({m_game.state().sheetOf(self), property});
    };
}

bool Witness::leavesOut(const Id& id, const QString& name) const
{
    const State& state = m_game.state();
    if (name != u"update")
        return m_idleRules.contains({state.sheetOf(id), name});
    if (m_model.slice.opacity() && !state.get(id, u"script").isEmpty() && !state.flag(id, u"cosmetic"))
        return false;
    return !m_readsRoamers || state.get(id, goalName).isEmpty();
}

void Witness::beginRun(const QList<int>& luck)
{
    m_luck = luck;
    m_draws.clear();
    m_sampled.clear();
}

int Witness::decide(qint64 ways)
{
    m_draws.append(static_cast<int>(ways));
    return m_luck.value(m_draws.size() - 1);
}

qint64 Witness::draw(const Id& owner, qint64 lowest, qint64 highest)
{
    constexpr qint64 mostOutcomes = 256;
    if (m_model.slice.opacity() && !m_game.state().get(owner, u"script").isEmpty() && m_draws.size() > 2)
        return lowest;
    if (static_cast<double>(highest) - static_cast<double>(lowest) < mostOutcomes)
        return lowest + decide(highest - lowest + 1);
    m_sampled = owner;
    return std::array{lowest, lowest / 2 + highest / 2, highest}[decide(3)];
}

void Witness::noteClock()
{
    const int slack = m_model.timetable.minutesToNextChange(minuteOfDay(m_game.state()));
    m_slack = std::min(slack, m_slack.value_or(slack));
}

/// Where a thing is depends on the hour if a roamer has it, and on what was put down if the player has.
void Witness::noteSubject(const Id& id)
{
    const State& state = m_game.state();
    for (Id link = id; !link.isEmpty(); link = state.location(link)) {
        if (m_model.slice.roams(link))
            noteClock();
        if (state.location(link) == state.player())
            m_asked.insert(link);
    }
}

void Witness::noteLights()
{
    const State& state = m_game.state();
    if (!m_model.slice.hasDarkness() || !state.flag(here(state), u"dark"))
        return;
    for (const Id& id : state.having(u"light"_s)) {
        if (shines(state, id))
            noteSubject(id);
    }
}

void Witness::noteMembers(const QString& kind, const Id& holder)
{
    const State& state = m_game.state();
    if (!m_model.timetable.roamers().isEmpty() && isPlace(state.kind(holder)))
        noteClock();
    QStringList held = holder == state.player() ? state.children(holder) : QStringList();
    while (!held.isEmpty()) {
        const Id id = held.takeLast();
        if (state.isA(id, kind))
            noteSubject(id);
        held += state.children(id);
    }
}

void Witness::note(const Expression& expression, const RuleContext& context, bool result)
{
    using enum Expression::Kind;
    const State& state = m_game.state();
    if (m_isRecording) {
        Outcomes& outcomes = m_outcomes[state.sheetOf(context.self)][&expression];
        (result ? outcomes.wasTrue : outcomes.wasFalse) = true;
    }
    const auto subject = [&] { return Evaluator(state, context).object(expression.operands.front()); };
    if (expression.kind == Sees || (expression.kind == Property && expression.word == u"lit"))
        noteLights();
    if (expression.kind == Time || (expression.kind == Property && expression.word == u"time"))
        noteClock();
    else if (expression.kind == Count || expression.kind == One)
        noteMembers(expression.word, subject());
    else if (expression.kind == Has || expression.kind == Related || expression.kind == Sees ||
             (expression.kind == Property && isPlacementName(expression.word)))
        noteSubject(subject());
}

Witness::Outcomes Witness::outcomesOf(const Id& sheet, const Expression& condition) const
{
    Outcomes all;
    const auto seen = m_outcomes.value(sheet);
    for (auto one = seen.cbegin(); one != seen.cend(); ++one) {
        if (*one.key() == condition)
            all = {all.wasTrue || one->wasTrue, all.wasFalse || one->wasFalse};
    }
    return all;
}

} // namespace ws::solver
