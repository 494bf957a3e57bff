#include "core/sim/acting.h"

#include "core/files/limits.h"
#include "core/sim/movement.h"
#include "core/sim/passing.h"
#include "core/sim/replies.h"
#include "core/sim/routes.h"
#include "core/sim/verb_rules.h"
#include "core/sim/verbs.h"
#include "core/sim/walking.h"

namespace ws {
namespace {

enum Need : unsigned {
    Noun = 1,
    Second = 2,
    Touch = 4,
    NounInHand = 8,
    SecondInHand = 16,
};

struct VerbEntry {
    Outcome (*carryOut)(Deed&) = nullptr;
    unsigned needs = 0;
};

Outcome waitVerb(Deed& deed)
{
    const int minutes = qBound(1, deed.action.count, limits::minutesAtOnce);
    deed.succeed(u"waited"_s);
    // The player's own wait is the command's time; a script's happens where it stands.
    if (deed.engine.nesting == 1)
        deed.engine.minutesToWait = minutes;
    else
        passMinutes(deed.engine, minutes);
    return {};
}

Outcome addedVerb(Deed& deed)
{
    const VerbInfo* verb = deed.state.definition().vocabulary().verb(deed.action.verb);
    if (!verb || verb->reply.isEmpty() || !deed.engine.textsWanted)
        return deed.leaveToRules(u"nothing-happens"_s);
    deed.stockText = Evaluator(deed.state, contextOf(deed.action)).expand(verb->reply);
    return {};
}

VerbEntry entryFor(const QString& verb)
{
    using namespace verbs;
    constexpr unsigned handled = Noun | Touch;
    static const QHash<QString, VerbEntry> entries{
        {u"go"_s, {go, 0}},
        {u"look"_s, {look, 0}},
        {u"examine"_s, {examine, Noun}},
        {u"read"_s, {verbs::read, Noun}},
        {u"inventory"_s, {inventory, 0}},
        {u"take"_s, {take, handled}},
        {u"drop"_s, {drop, handled | NounInHand}},
        {u"put"_s, {put, handled | Second | NounInHand}},
        {u"open"_s, {verbs::open, handled}},
        {u"close"_s, {verbs::close, handled}},
        {u"lock"_s, {verbs::lock, handled | SecondInHand}},
        {u"unlock"_s, {unlock, handled | SecondInHand}},
        {u"tie"_s, {verbs::tie, handled | Second | NounInHand}},
        {u"untie"_s, {untie, handled}},
        {u"bolt"_s, {bolt, handled | Second | NounInHand}},
        {u"unbolt"_s, {unbolt, handled | SecondInHand}},
        {u"wear"_s, {wear, handled | NounInHand}},
        {u"unwear"_s, {unwear, handled}},
        {u"switch-on"_s, {switchOn, handled}},
        {u"switch-off"_s, {switchOff, handled}},
        {u"give"_s, {give, handled | Second | NounInHand}},
        {u"talk"_s, {[](Deed& deed) { return deed.leaveToRules(u"no-answer"_s); }, Noun}},
        {u"ask"_s, {[](Deed& deed) { return deed.leaveToRules(u"nothing-to-say"_s); }, Noun}},
        {u"use"_s, {[](Deed& deed) { return deed.leaveToRules(u"no-use"_s); }, handled}},
        {u"push"_s, {push, handled}},
        {u"pull"_s, {[](Deed& deed) { return deed.leaveToRules(u"nothing-happens"_s); }, handled}},
        {u"wait"_s, {waitVerb, 0}},
    };
    return entries.value(verb, {addedVerb, Touch});
}

/// What the player most likely means, with the key, tool or relation that they left out.
Action completed(const State& state, Action action)
{
    const QString& verb = action.verb;
    if (verb == u"put"_s && !action.second.isEmpty()) {
        if (action.way.isEmpty())
            action.way = relationsHeldBy(state, action.second).value(0, u"in"_s);
        if (action.second == here(state))
            return {u"drop"_s, action.noun};
        if (action.second == state.player() && action.way == u"on"_s)
            return {u"wear"_s, action.noun};
        if (action.way == u"tied"_s || action.way == u"bolted"_s)
            return {action.way == u"tied"_s ? u"tie"_s : u"bolt"_s, action.noun, action.second};
    } else if (verb == u"tie"_s && !state.flag(action.noun, u"tieable") &&
               state.flag(action.second, u"tieable")) {
        std::swap(action.noun, action.second);
    } else if (verb == u"untie"_s && state.placement(action.noun).relation != u"tied"_s) {
        QStringList tied = state.children(action.noun);
        tied.removeIf([&](const Id& id) { return state.placement(id).relation != u"tied"_s; });
        if (tied.size() == 1)
            action.noun = tied.first();
    } else if (verb == u"go"_s || verb == u"push"_s) {
        action.way = wayName(action.way);
    }
    return action;
}

/// The verb that using a key on a lock, or a tool on what it has bolted, stands for.
std::optional<Action> obviousUse(const State& state, const Action& action)
{
    if (action.verb != u"use"_s || action.second.isEmpty() || action.way == u"at"_s)
        return std::nullopt;
    for (const auto& [used, thing] :
         {std::pair(action.noun, action.second), std::pair(action.second, action.noun)}) {
        if (verbs::fits(state, thing, u"key", used) ||
            (state.flag(thing, u"locked") && verbs::looksLikeKey(state, used)))
            return Action{u"unlock"_s, thing, used};
        if (verbs::fits(state, thing, u"tool", used) && state.placement(thing).relation == u"bolted"_s)
            return Action{u"unbolt"_s, thing, used};
    }
    return std::nullopt;
}

class Performance {
public:
    Performance(Engine& engine, const Action& action, bool isQuiet)
        : m_engine(engine), m_state(engine.state), m_action(completed(engine.state, action)),
          m_verb(entryFor(m_action.verb)), m_isQuiet(isQuiet)
    {
    }

    Outcome run()
    {
        for (const auto stage : {&Performance::findNouns, &Performance::takeInHand, &Performance::approach,
                                 &Performance::findNouns, &Performance::reach, &Performance::prepare}) {
            if (Outcome outcome = (this->*stage)(); !isDone(outcome))
                return outcome;
            if (m_engine.isHalted())
                return {Outcome::Status::Stopped};
        }
        return carryOut();
    }

    Outcome carryOut()
    {
        const Id place = here(m_state);
        const State::Mark mark = m_state.mark();
        const RulesRun before = runVerbRules(m_engine, Phase::On, m_action);
        if (before.flow == Flow::Stop) {
            if (m_engine.hooks.refused && !m_engine.isHalted())
                m_engine.hooks.refused(m_action, Tr::tr("A rule stopped it."), m_engine.lastRuleLine);
            return {Outcome::Status::Stopped};
        }
        const auto isGone = [&](const Id& id) {
            return !id.isEmpty() && id != place && !m_state.isWithin(id, here(m_state));
        };
        const bool leftNothingToDo =
            m_state.mark() != mark &&
            (m_action.verb == u"go"_s ? here(m_state) != place
                                      : isGone(m_action.noun) || isGone(touchedSecond()));

        Deed deed{m_engine, m_state, m_action, m_isQuiet, before.acted};
        if (Outcome outcome = leftNothingToDo ? Outcome() : m_verb.carryOut(deed);
            !isDone(outcome) || m_engine.isHalted())
            return outcome;
        const RulesRun after = runVerbRules(m_engine, Phase::After, m_action);
        if (before.acted || after.acted)
            return {};
        if (const auto meant = obviousUse(m_state, m_action))
            return act(m_engine, *meant);
        if (deed.stockText)
            m_engine.say(*deed.stockText);
        return {};
    }

private:
    bool needs(Need need) const { return (m_verb.needs & need) != 0; }
    Id touchedSecond() const { return m_action.verb == u"ask"_s ? Id() : m_action.second; }

    Outcome findNouns()
    {
        const auto isMissing = [&](const Id& id, Need need) {
            return id.isEmpty() ? needs(need) : !canSee(m_state, id);
        };
        // One can feel for a doorway in the dark.
        const bool isDoorway = m_action.verb == u"go"_s && m_state.isWithin(m_action.noun, here(m_state)) &&
                               m_state.tileIn(m_action.noun, here(m_state));
        if ((!isDoorway && isMissing(m_action.noun, Noun)) || isMissing(touchedSecond(), Second))
            return m_engine.refuse(m_action, u"unseen"_s);
        return {};
    }

    Outcome takeInHand()
    {
        const Id& id = needs(SecondInHand) ? m_action.second : m_action.noun;
        if ((!needs(NounInHand) && !needs(SecondInHand)) || id.isEmpty() || id == m_state.player())
            return {};
        const QString& verb = m_action.verb;
        if (isHeld(m_state, id)) {
            const bool mustComeOff =
                needs(NounInHand) && verb != u"wear"_s && m_state.placement(id).relation == u"worn"_s;
            return mustComeOff ? actImplicitly(m_engine, {u"unwear"_s, id}, u"taking-off"_s) : Outcome();
        }
        const bool staysWhereItIs =
            (verb == u"drop"_s && !m_state.isWithin(id, m_state.player())) ||
            ((verb == u"tie"_s || verb == u"bolt"_s) && !m_state.flag(id, u"portable"));
        if (staysWhereItIs)
            return {};
        const Outcome taken = actImplicitly(m_engine, {u"take"_s, id}, u"taking"_s);
        // A rule may have stopped the verb and handed the thing over itself.
        if (isHeld(m_state, id))
            return {};
        return isDone(taken) ? Outcome{Outcome::Status::Stopped} : taken;
    }

    Outcome approach()
    {
        if (m_action.verb == u"drop"_s || !tilesOf(m_state, here(m_state)))
            return {};
        if (Outcome walked = walkAlong(m_engine, m_action, pathFor(m_state, m_action)); !isDone(walked))
            return walked;
        const Id second = touchedSecond();
        const bool hasFarSecond = !second.isEmpty() && !m_state.isWithin(second, m_state.player());
        if (hasFarSecond && m_action.verb != u"push"_s) {
            if (Outcome walked = walkAlong(m_engine, m_action, pathToThing(m_state, second)); !isDone(walked))
                return walked;
        }
        turnTo(m_state, hasFarSecond ? second : m_action.noun);
        return {};
    }

    Outcome reach()
    {
        for (const Id& id : {m_action.noun, touchedSecond()}) {
            const Id barrier = needs(Touch) && !id.isEmpty() ? barrierTo(m_state, id) : Id();
            if (!barrier.isEmpty())
                return m_engine.refuse(m_action, u"out-of-reach"_s,
                                       RuleContext{id, id, barrier, m_action.verb});
        }
        return {};
    }

    Outcome prepare()
    {
        if (needs(SecondInHand) && m_action.second.isEmpty())
            m_action.second =
                verbs::heldToFit(m_state, m_action.noun, m_action.verb == u"unbolt"_s ? u"tool" : u"key");
        if (m_action.verb != u"go"_s)
            return {};
        const Exit exit = exitFor(m_state, m_action);
        if (!exit.way.isEmpty())
            m_action.way = exit.way;
        const Id through = exit.door.isEmpty() ? m_action.noun : exit.door;
        if (!exit.door.isEmpty() && isClosed(m_state, through) && !m_state.flag(through, u"locked")) {
            const Id place = here(m_state);
            Outcome opened = openOnTheWay(m_engine, through);
            if (isClosed(m_state, through) || here(m_state) != place)
                return isDone(opened) ? Outcome{Outcome::Status::Stopped} : opened;
        }
        m_action.noun = through;
        return {};
    }

    Engine& m_engine;
    State& m_state;
    Action m_action;
    VerbEntry m_verb;
    bool m_isQuiet;
};

} // namespace

Outcome Deed::succeed(const QString& reply, const std::optional<RuleContext>& subject) const
{
    if (!isQuiet)
        engine.reply(reply, subject.value_or(contextOf(action)));
    return {};
}

Outcome Deed::refuse(const QString& reply, const std::optional<RuleContext>& subject) const
{
    return engine.refuse(action, reply, subject);
}

Outcome Deed::leaveToRules(const QString& reply)
{
    if (engine.textsWanted)
        stockText = replyText(state, reply, contextOf(action));
    return {};
}

Outcome act(Engine& engine, const Action& action)
{
    if (action.verb == u"step"_s)
        return takeSteps(engine, action);
    if (action.verb == u"go-to"_s)
        return goTo(engine, action);
    return Performance(engine, action, false).run();
}

Outcome actImplicitly(Engine& engine, const Action& action, const QString& notice)
{
    if (!notice.isEmpty())
        engine.reply(notice, contextOf(action));
    return Performance(engine, action, true).run();
}

Outcome openOnTheWay(Engine& engine, const Id& door)
{
    const Action open{u"open"_s, door};
    engine.reply(u"opening"_s, contextOf(open));
    // Exits work in the dark, so this needs no sight of the door.
    return Performance(engine, open, true).carryOut();
}

} // namespace ws
