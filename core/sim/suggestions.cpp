#include "core/sim/suggestions.h"

#include "core/sim/scope.h"
#include "core/sim/verbs.h"

#include <algorithm>

namespace ws {
namespace {

class Suggestions {
public:
    Suggestions(const State& state, const Id& id) : m_state(state), m_id(id), m_inScope(scope(state)) {}

    std::vector<Action> gather()
    {
        add(obviousAction(m_state, m_id));
        offer(true, u"examine"_s);
        if (!isPlace(m_state.kind(m_id)) && m_id != m_state.player()) {
            addOwnVerbs();
            addRuleVerbs();
            for (const Id& other : std::as_const(m_inScope)) {
                if (other != m_id && m_state.isWithin(m_id, m_state.player()))
                    addPair(m_id, other);
                if (other != m_id && m_state.isWithin(other, m_state.player()))
                    addPair(other, m_id);
            }
        }
        return std::move(m_actions);
    }

private:
    bool is(QStringView flag) const { return m_state.flag(m_id, flag); }

    void add(Action action)
    {
        if (std::ranges::find(m_actions, action) == m_actions.end())
            m_actions.push_back(std::move(action));
    }

    void offer(bool makesSense, const QString& verb)
    {
        if (makesSense)
            add({verb, m_id});
    }

    void addOwnVerbs()
    {
        const Id relation = m_state.placement(m_id).relation;
        const bool held = isHeld(m_state, m_id);
        const bool isFast = relation == u"tied"_s || relation == u"bolted"_s;
        offer(!m_state.get(m_id, u"text").isEmpty(), u"read"_s);
        offer(m_state.kind(m_id) == Kind::Npc, u"talk"_s);
        offer(!exitThrough(m_state, m_id, here(m_state)).place.isEmpty(), u"go"_s);
        offer(is(u"portable") && !held && !isFast && keeperOf(m_state, m_id).isEmpty(), u"take"_s);
        offer(is(u"openable"), is(u"open") ? u"close"_s : u"open"_s);
        offer(is(u"switchable"), is(u"active") ? u"switch-off"_s : u"switch-on"_s);
        offer(is(u"wearable"), held && relation == u"worn"_s ? u"unwear"_s : u"wear"_s);
        offer(relation == u"tied"_s, u"untie"_s);
        offer(relation == u"bolted"_s, u"unbolt"_s);
        offer(is(u"pushable"), u"push"_s);
        offer(held, u"drop"_s);
        if (const Id key = verbs::heldToFit(m_state, m_id, u"key");
            !key.isEmpty() && !is(u"locked") && !is(u"open"))
            add({u"lock"_s, m_id, key});
        // For everything fixed, so that the menu does not give a hiding place away.
        for (const RelationInfo& info : m_state.definition().vocabulary().relations()) {
            const auto isThere = [&](const Id& id) { return m_state.placement(id).relation == info.id; };
            const bool isFurniture = !is(u"portable") && !isCharacter(m_state.kind(m_id));
            if (info.hidden && (isFurniture || std::ranges::any_of(m_state.children(m_id), isThere)))
                add({.verb = u"look"_s, .noun = m_id, .way = info.id});
        }
    }

    /// The verb and word of each `on` and `after` rule.
    QList<std::pair<QString, QString>> ruledVerbs(const Id& owner) const
    {
        QList<std::pair<QString, QString>> ruled;
        for (const QString& name : m_state.names(owner, u"on.") + m_state.names(owner, u"after."))
            ruled.append({name.section(u'.', 1, 1), name.section(u'.', 2)});
        return ruled;
    }

    bool isNamedBy(const Id& id, const QString& word) const { return id == word || m_state.isA(id, word); }

    bool isOnlyByRules(const QString& verb) const
    {
        static const QStringList builtIn{u"read"_s, u"talk"_s, u"use"_s, u"push"_s, u"pull"_s};
        const VerbInfo* info = m_state.definition().vocabulary().verb(verb);
        return info && (!info->builtIn || builtIn.contains(verb));
    }

    void addRuleVerbs()
    {
        for (const auto& [verb, word] : ruledVerbs(m_id)) {
            if (verb == u"ask"_s && !word.isEmpty()) {
                const Id about = m_state.definition().currentId(word);
                add({.verb = verb,
                     .noun = m_id,
                     .second = about,
                     .topic = QString(word).replace(u'-', u' ')});
            }
            offer(isOnlyByRules(verb) && (word.isEmpty() || isNamedBy(m_id, word)), verb);
        }
        for (const Id& owner : {gameId, here(m_state)}) {
            for (const auto& [verb, word] : ruledVerbs(owner))
                offer(isOnlyByRules(verb) && isNamedBy(m_id, word), verb);
        }
    }

    void addPair(const Id& held, const Id& other)
    {
        if (isPlace(m_state.kind(other)))
            return;
        const bool isApart = !m_state.isWithin(other, held);
        for (const Id& relation : relationsHeldBy(m_state, other)) {
            const bool isThere =
                m_state.location(held) == other && m_state.placement(held).relation == relation;
            if (isApart && !isThere && !(relation == u"in"_s && isClosed(m_state, other)))
                add({u"put"_s, held, other, relation});
        }
        const bool isAnchor = !m_state.flag(other, u"portable");
        if (m_state.kind(other) == Kind::Npc)
            add({u"give"_s, held, other});
        else if (isApart && m_state.flag(held, u"tieable") && (isAnchor || other == m_id))
            add({u"tie"_s, held, other});
        if (isAnchor && !isCharacter(m_state.kind(other)) &&
            !verbs::heldToFit(m_state, held, u"tool").isEmpty())
            add({u"bolt"_s, held, other});
        if (m_state.flag(other, u"locked") &&
            (verbs::fits(m_state, other, u"key", held) || verbs::looksLikeKey(m_state, held)))
            add({u"unlock"_s, other, held});
        addRuledPair(held, other, other, held);
        addRuledPair(held, other, held, other);
    }

    void addRuledPair(const Id& held, const Id& other, const Id& owner, const Id& named)
    {
        for (const auto& [verb, word] : ruledVerbs(owner)) {
            if (word.isEmpty() || !isNamedBy(named, word))
                continue;
            if (verb == u"use"_s || verb == u"give"_s || verb == u"tie"_s || verb == u"bolt"_s)
                add({verb, held, other});
            else if (verb == u"put"_s)
                add({verb, held, other, relationsHeldBy(m_state, other).value(0, u"in"_s)});
            else if (verb == u"unlock"_s || isOnlyByRules(verb))
                add({.verb = verb,
                     .noun = other,
                     .second = held,
                     .way = verb == u"unlock"_s ? QString() : u"with"_s});
        }
    }

    const State& m_state;
    const Id& m_id;
    QStringList m_inScope;
    std::vector<Action> m_actions;
};

QString obviousVerb(const State& state, const Id& id)
{
    const auto is = [&](QStringView flag) { return state.flag(id, flag); };
    const Id relation = state.placement(id).relation;
    const bool held = isHeld(state, id);
    if (QString stated = fold(state.get(id, u"action")); state.definition().vocabulary().verb(stated))
        return stated;
    if (state.kind(id) == Kind::Npc)
        return u"talk"_s;
    if (is(u"locked") && !verbs::heldToFit(state, id, u"key").isEmpty())
        return u"unlock"_s;
    if (!exitThrough(state, id, here(state)).place.isEmpty())
        return u"go"_s;
    if (relation == u"tied"_s)
        return u"untie"_s;
    if (relation == u"bolted"_s && !verbs::heldToFit(state, id, u"tool").isEmpty())
        return u"unbolt"_s;
    if (is(u"portable") && !held && relation != u"bolted"_s && keeperOf(state, id).isEmpty())
        return u"take"_s;
    if (isClosed(state, id))
        return u"open"_s;
    if (is(u"switchable"))
        return is(u"active") ? u"switch-off"_s : u"switch-on"_s;
    if (held && is(u"wearable"))
        return relation == u"worn"_s ? u"unwear"_s : u"wear"_s;
    if (is(u"pushable"))
        return u"push"_s;
    if (!state.get(id, u"text").isEmpty() || !state.get(id, u"on.read").isEmpty())
        return u"read"_s;
    return state.get(id, u"on.use").isEmpty() ? u"examine"_s : u"use"_s;
}

} // namespace

Action obviousAction(const State& state, const Id& id)
{
    Action action{obviousVerb(state, id), id};
    if (action.verb == u"unlock"_s)
        action.second = verbs::heldToFit(state, id, u"key");
    return action;
}

std::vector<Action> sensibleActions(const State& state, const Id& id)
{
    return Suggestions(state, id).gather();
}

} // namespace ws
