#include "core/sim/engine.h"

#include "core/files/limits.h"
#include "core/sim/describe.h"
#include "core/sim/dice.h"
#include "core/sim/replies.h"
#include "core/sim/rule_runner.h"
#include "core/sim/scope.h"

#include <QScopedValueRollback>

namespace ws {

RuleContext contextOf(const Action& action)
{
    return {action.noun, action.noun, action.second, action.verb, action.way};
}

Engine::Engine(Game& owner, std::shared_ptr<const World> world, Timing timing, BehaviourRegistry behaviours)
    : game(owner), world(std::move(world)), timing(timing), behaviours(std::move(behaviours)),
      state(this->world)
{
}

void Engine::reset(const Overlay& overlay)
{
    state = State(world, overlay);
    queue.clear();
    m_behaviours.clear();
}

void Engine::runAway(const QString& why)
{
    if (!runaway)
        runaway = Diagnostic{Severity::Error, lastRuleLine,
                             Tr::tr("%1, so what it did has been taken back").arg(why)}
                      .toString();
}

bool Engine::attempt(const std::function<bool()>& work)
{
    const State::Mark mark = state.mark();
    const size_t told = events.size();
    const std::vector<Queued> waiting(queue.begin(), queue.end());
    if (work())
        return true;
    state.rewind(mark);
    events.resize(qMin(told, events.size()));
    queue.assign(waiting.begin(), waiting.end());
    return false;
}

bool Engine::guarded(const std::function<void()>& work)
{
    const QScopedValueRollback deeper(nesting, nesting + 1);
    if (nesting > limits::ruleNesting)
        runAway(Tr::tr("this rule runs itself, or rules nest deeper than the limit of %1")
                    .arg(limits::ruleNesting));
    if (nesting > 1) {
        if (!runaway)
            work();
        return !runaway;
    }

    stepsLeft = limits::ruleSteps;
    minutesLeft = limits::minutesAtOnce;
    const Id place = textsWanted ? here(state) : Id();
    const bool wasLit = isLit(state, place);
    const size_t told = events.size();
    const bool isWhole = attempt([&] {
        work();
        drainQueue();
        return !runaway;
    });
    if (!isWhole) {
        events.push_back({Event::Kind::Error, *std::exchange(runaway, std::nullopt)});
        return false;
    }
    if (!place.isEmpty() && wasLit != isLit(state, place) && place == here(state) && !hasEnded()) {
        const auto isHeading = [](const Event& event) { return event.kind == Event::Kind::Heading; };
        if (wasLit)
            reply(u"darkened"_s, {});
        else if (std::none_of(events.begin() + static_cast<qsizetype>(qMin(told, events.size())),
                              events.end(), isHeading))
            describePlace(*this);
    }
    return true;
}

void Engine::enqueueRule(const Id& owner, const QString& name, const Id& noun)
{
    if (RulePointer rule = book.find(state, owner, name); rule && !leavesOut(owner, name))
        queue.push_back({Queued::Kind::Rule, {.self = owner, .noun = noun}, std::move(rule), causes});
}

void Engine::drainQueue()
{
    while (!queue.empty() && !runaway) {
        const Queued next = std::move(queue.front());
        queue.pop_front();
        const QScopedValueRollback caused(causes, next.causes + 1);
        if (causes > limits::ruleChain)
            runAway(Tr::tr("rules set each other off more than the limit of %1 times in a row")
                        .arg(limits::ruleChain));
        if (next.kind == Queued::Kind::Visit)
            state.set(next.context.self, u"visited"_s, u"yes"_s);
        else if (hasEnded())
            continue;
        else if (next.kind == Queued::Kind::Rule)
            walkIsStopped |= runRule(*this, next.rule, next.context) == Flow::Stop;
        else if (placeIsUntold && next.context.self == here(state))
            describePlace(*this);
    }
}

void Engine::say(const QString& text)
{
    if (textsWanted && !text.isEmpty())
        events.push_back({Event::Kind::Text, text});
}

void Engine::reply(const QString& name, const RuleContext& context)
{
    if (textsWanted)
        say(replyText(state, name, context));
}

void Engine::reportError(const SourceLocation& where, const QString& message)
{
    events.push_back({Event::Kind::Error, Diagnostic{Severity::Error, where, message}.toString()});
}

Outcome Engine::refuse(const Action& action, const QString& name, const std::optional<RuleContext>& subject)
{
    const RuleContext context = subject.value_or(contextOf(action));
    reply(name, context);
    if (hooks.refused) {
        const auto sheets =
            state.definition().sheetsOf(state.sheetOf(context.noun.isEmpty() ? here(state) : context.noun));
        hooks.refused(action, replyText(state, name, context),
                      sheets.empty() ? SourceLocation() : sheets.front().where());
    }
    return {Outcome::Status::Refused, name};
}

std::shared_ptr<Behaviour> Engine::behaviourOf(const Id& id)
{
    const QString script = state.get(id, u"script");
    CachedBehaviour& cached = m_behaviours[id];
    if (!cached.behaviour || cached.script != script || cached.revision != world->revision())
        cached = {behaviours.make(state, id), script, world->revision()};
    return cached.behaviour;
}

qint64 Engine::draw(const Id& owner, qint64 lowest, qint64 highest)
{
    return hooks.draw ? hooks.draw(owner, lowest, highest) : drawNext(state, owner, lowest, highest);
}

void Engine::evaluated(const rules::Expression& expression, const RuleContext& context, bool result)
{
    if (hooks.evaluated)
        hooks.evaluated(expression, context, result);
}

bool Engine::chance(const Id& owner, int percent)
{
    return hooks.chance ? hooks.chance(owner, percent) : draw(owner, 1, 100) <= percent;
}

} // namespace ws
