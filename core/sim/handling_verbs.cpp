#include "core/sim/movement.h"
#include "core/sim/scope.h"
#include "core/sim/verbs.h"

#include <algorithm>

// Verbs that move a thing from one holder to another.
namespace ws::verbs {
namespace {

/// The nouns of a reply whose `way` is a relation as it reads in a sentence.
RuleContext relatedAs(const State& state, const Id& id, const Id& relation, const Id& holder)
{
    const RelationInfo* info = state.definition().vocabulary().relation(relation);
    return {id, id, holder, {}, info ? info->words.first() : relation};
}

bool isFull(const State& state, const Id& holder, const Id& relation)
{
    if (state.get(holder, u"capacity").isEmpty())
        return false;
    const auto isSo = [&](const Id& id) { return state.placement(id).relation == relation; };
    return std::ranges::count_if(state.children(holder), isSo) >= state.number(holder, u"capacity");
}

/// The refusal, if the noun is in a relation that holds it fast or is someone else's.
std::optional<Outcome> refuseIfKept(const Deed& deed)
{
    const Id& noun = deed.action.noun;
    const Placement now = deed.state.placement(noun);
    const RelationInfo* relation = deed.state.definition().vocabulary().relation(now.relation);
    if (relation && relation->fixed)
        return deed.refuse(u"held-fast"_s, relatedAs(deed.state, noun, now.relation, now.location));
    if (const Id keeper = keeperOf(deed.state, noun); !keeper.isEmpty())
        return deed.refuse(u"belongs"_s, RuleContext{noun, noun, keeper});
    return std::nullopt;
}

Outcome fasten(const Deed& deed, const Id& relation)
{
    const Action& action = deed.action;
    if (const auto refusal = refuseIfKept(deed))
        return *refusal;
    const Kind holder = deed.state.kind(action.second);
    const bool suits = relation == u"tied"_s ? holder != Kind::Player : !isCharacter(holder);
    if (relationsHeldBy(deed.state, action.second).contains(relation) &&
        isFull(deed.state, action.second, relation))
        return deed.refuse(u"cannot-fasten"_s);
    if (!suits || isPlace(holder) || action.noun == deed.state.player() ||
        !move(deed.engine, action.noun, {action.second, relation}))
        return deed.refuse(u"cannot-fasten"_s);
    return deed.succeed(relation);
}

Outcome loosen(const Deed& deed, const QString& reply)
{
    const Id& noun = deed.action.noun;
    if (const Id keeper = keeperOf(deed.state, noun); !keeper.isEmpty())
        return deed.refuse(u"belongs"_s, RuleContext{noun, noun, keeper});
    if (!move(deed.engine, noun, underfoot(deed.state)))
        return deed.refuse(u"will-not-move"_s);
    deed.succeed(reply);
    if (!isCharacter(deed.state.kind(noun)))
        act(deed.engine, {u"take"_s, noun});
    return {};
}

} // namespace

bool fits(const State& state, const Id& noun, QStringView property, const Id& thing)
{
    const Id wanted = state.reference(noun, property);
    return !wanted.isEmpty() && (thing == wanted || state.isA(thing, wanted));
}

bool looksLikeKey(const State& state, const Id& thing)
{
    return fold(state.get(thing, u"short")) == u"key"_s;
}

Id heldToFit(const State& state, const Id& noun, QStringView property)
{
    QStringList held = state.children(state.player());
    for (qsizetype index = 0; index < held.size(); ++index) {
        Id id = held[index];
        if (isPlace(state.kind(id)) || !showsInHolder(state, id) || !barrierTo(state, id).isEmpty())
            continue;
        if (fits(state, noun, property, id))
            return id;
        held += state.children(id);
    }
    return {};
}

Outcome take(Deed& deed)
{
    const State& state = deed.state;
    const Id& noun = deed.action.noun;
    if (noun == state.player())
        return deed.refuse(u"take-self"_s);
    const Id relation = state.placement(noun).relation;
    if (isHeld(state, noun) && (relation == u"carried"_s || relation == u"worn"_s))
        return deed.ruleActed ? Outcome() : deed.refuse(u"already-held"_s);
    if (const auto refusal = refuseIfKept(deed))
        return *refusal;
    if (!state.flag(noun, u"portable"))
        return deed.refuse(isCharacter(state.kind(noun)) ? u"take-character"_s : u"not-portable"_s);
    if (isFull(state, state.player(), u"carried"_s))
        return deed.refuse(u"hands-full"_s);
    if (!move(deed.engine, noun, {state.player(), u"carried"_s}))
        return deed.refuse(u"not-portable"_s);
    return deed.succeed(u"taken"_s);
}

Outcome drop(Deed& deed)
{
    if (!isHeld(deed.state, deed.action.noun))
        return deed.refuse(u"not-held"_s);
    if (const auto refusal = refuseIfKept(deed))
        return *refusal;
    if (!move(deed.engine, deed.action.noun, underfoot(deed.state)))
        return deed.refuse(u"will-not-move"_s);
    return deed.succeed(u"dropped"_s);
}

Outcome put(Deed& deed)
{
    const Action& action = deed.action;
    State& state = deed.state;
    const RuleContext subject = relatedAs(state, action.noun, action.way, action.second);
    if (!isHeld(state, action.noun))
        return deed.ruleActed ? Outcome() : deed.refuse(u"not-held"_s);
    if (const auto refusal = refuseIfKept(deed))
        return *refusal;
    if (action.second == action.noun || state.isWithin(action.second, action.noun))
        return deed.refuse(u"loop"_s, subject);
    if (!relationsHeldBy(state, action.second).contains(action.way))
        return deed.refuse(u"cannot-hold"_s, subject);
    if (const Id keeper = keeperOf(state, action.second); !keeper.isEmpty())
        return deed.refuse(u"belongs"_s, RuleContext{action.second, action.second, keeper});
    if (action.way == u"in"_s && isClosed(state, action.second))
        return deed.refuse(u"holder-closed"_s, subject);
    if (isFull(state, action.second, action.way) ||
        !move(deed.engine, action.noun, {action.second, action.way}))
        return deed.refuse(u"no-room"_s, subject);
    if (state.definition().vocabulary().relation(action.way)->hidden)
        state.set(action.second, searchedName(action.way), u"yes"_s);
    return deed.succeed(u"put"_s, subject);
}

Outcome give(Deed& deed)
{
    if (deed.action.noun != deed.state.player() && !isHeld(deed.state, deed.action.noun))
        return {};
    const QString reply =
        deed.state.kind(deed.action.second) == Kind::Npc ? u"gift-refused"_s : u"not-a-character"_s;
    return deed.ruleActed ? Outcome{Outcome::Status::Refused, reply} : deed.refuse(reply);
}

Outcome wear(Deed& deed)
{
    const Id& noun = deed.action.noun;
    if (!deed.state.flag(noun, u"wearable"))
        return deed.refuse(u"not-wearable"_s);
    if (!isHeld(deed.state, noun))
        return deed.refuse(u"not-held"_s);
    if (deed.state.placement(noun).relation == u"worn"_s)
        return deed.refuse(u"already-worn"_s);
    if (const auto refusal = refuseIfKept(deed))
        return *refusal;
    move(deed.engine, noun, {deed.state.player(), u"worn"_s});
    return deed.succeed(u"worn"_s);
}

Outcome unwear(Deed& deed)
{
    const Id& noun = deed.action.noun;
    if (!isHeld(deed.state, noun) || deed.state.placement(noun).relation != u"worn"_s)
        return deed.refuse(u"not-worn"_s);
    // What comes off only to be put down needs no free hand.
    if (!deed.isQuiet && isFull(deed.state, deed.state.player(), u"carried"_s))
        return deed.refuse(u"hands-full"_s);
    move(deed.engine, noun, {deed.state.player(), u"carried"_s});
    return deed.succeed(u"unworn"_s);
}

Outcome tie(Deed& deed)
{
    const Id relation = u"tied"_s;
    const Id& noun = deed.action.noun;
    const bool isTiedByHolder =
        isHeld(deed.state, noun) && relationsHeldBy(deed.state, deed.action.second).contains(relation);
    if (!deed.state.flag(noun, u"tieable") && !isTiedByHolder)
        return deed.refuse(u"not-tieable"_s);
    return fasten(deed, relation);
}

Outcome untie(Deed& deed)
{
    if (deed.state.placement(deed.action.noun).relation != u"tied"_s)
        return deed.refuse(u"not-tied"_s);
    return loosen(deed, u"untied"_s);
}

Outcome bolt(Deed& deed)
{
    const Id relation = u"bolted"_s;
    const Id& noun = deed.action.noun;
    if (deed.state.reference(noun, u"tool").isEmpty()) {
        if (!isHeld(deed.state, noun) || !relationsHeldBy(deed.state, deed.action.second).contains(relation))
            return deed.refuse(u"not-boltable"_s);
    } else if (heldToFit(deed.state, noun, u"tool").isEmpty()) {
        return deed.refuse(u"no-tool"_s);
    }
    return fasten(deed, relation);
}

Outcome unbolt(Deed& deed)
{
    const Id& noun = deed.action.noun;
    if (deed.state.placement(noun).relation != u"bolted"_s)
        return deed.refuse(u"not-bolted"_s);
    if (deed.state.reference(noun, u"tool").isEmpty())
        return deed.refuse(u"bolted-for-good"_s);
    if (!fits(deed.state, noun, u"tool", deed.action.second))
        return deed.refuse(u"no-tool"_s);
    return loosen(deed, u"unbolted"_s);
}

} // namespace ws::verbs
