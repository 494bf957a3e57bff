#include "core/sim/describe.h"
#include "core/sim/scope.h"
#include "core/sim/verbs.h"

// Verbs that only tell.
namespace ws::verbs {
namespace {

Outcome search(Deed& deed, const RelationInfo& relation)
{
    State& state = deed.state;
    const Id& noun = deed.action.noun;
    if (relation.id == u"in"_s && isClosed(state, noun) && !state.flag(noun, u"transparent"))
        return deed.refuse(u"is-closed"_s);
    // Only where it can matter, so that looking under everything leaves no trace in a save.
    const auto isThere = [&](const Id& id) { return state.placement(id).relation == relation.id; };
    if (relation.hidden && std::ranges::any_of(state.children(noun), isThere))
        state.set(noun, searchedName(relation.id), u"yes"_s);
    const QString found = deed.engine.textsWanted ? contentsText(state, noun, relation.id) : QString();
    deed.engine.say(found);
    return found.isEmpty() ? deed.leaveToRules(u"nothing-there"_s) : Outcome();
}

} // namespace

Outcome look(Deed& deed)
{
    if (deed.action.noun.isEmpty() || deed.action.noun == here(deed.state)) {
        describePlace(deed.engine);
        return {};
    }
    if (const RelationInfo* relation = deed.state.definition().vocabulary().relation(deed.action.way))
        return search(deed, *relation);
    return deed.action.way.isEmpty() ? examine(deed) : deed.leaveToRules(u"nothing-there"_s);
}

Outcome examine(Deed& deed)
{
    const Id& noun = deed.action.noun;
    if (noun == here(deed.state))
        return look(deed);
    const QString text = deed.engine.textsWanted ? thingText(deed.state, contextOf(deed.action)) : QString();
    deed.engine.say(text);
    if (!text.isEmpty())
        return {};
    return deed.leaveToRules(noun == deed.state.player() ? u"yourself"_s : u"nothing-special"_s);
}

Outcome read(Deed& deed)
{
    const QString text = deed.state.get(deed.action.noun, u"text");
    if (text.isEmpty())
        return deed.leaveToRules(u"nothing-written"_s);
    if (!isLit(deed.state, here(deed.state)))
        return deed.refuse(u"too-dark-to-read"_s);
    if (deed.engine.textsWanted)
        deed.engine.say(Evaluator(deed.state, contextOf(deed.action)).expand(text));
    return {};
}

Outcome inventory(Deed& deed)
{
    const QString text = deed.engine.textsWanted ? inventoryText(deed.state) : QString();
    deed.engine.say(text);
    return text.isEmpty() ? deed.succeed(u"empty-handed"_s) : Outcome();
}

} // namespace ws::verbs
