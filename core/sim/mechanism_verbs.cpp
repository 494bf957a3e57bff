#include "core/sim/describe.h"
#include "core/sim/verbs.h"

// Verbs that open, lock and switch.
namespace ws::verbs {
namespace {

Outcome turnKey(const Deed& deed, bool locks)
{
    const Action& action = deed.action;
    if (action.second.isEmpty())
        return deed.refuse(u"no-key"_s);
    if (!fits(deed.state, action.noun, u"key", action.second))
        return deed.refuse(u"wrong-key"_s);
    deed.state.set(action.noun, u"locked"_s, yesNo(locks));
    return deed.succeed(locks ? u"locks"_s : u"unlocks"_s);
}

Outcome flipSwitch(const Deed& deed, bool on)
{
    const Id& noun = deed.action.noun;
    if (!deed.state.flag(noun, u"switchable"))
        return deed.refuse(u"not-switchable"_s);
    if (deed.state.flag(noun, u"active") == on)
        return deed.refuse(on ? u"already-on"_s : u"already-off"_s);
    deed.state.set(noun, u"active"_s, yesNo(on));
    return deed.succeed(on ? u"switched-on"_s : u"switched-off"_s);
}

} // namespace

Outcome open(Deed& deed)
{
    State& state = deed.state;
    const Id& noun = deed.action.noun;
    if (!state.flag(noun, u"openable"))
        return deed.refuse(u"not-openable"_s);
    if (state.flag(noun, u"open"))
        return deed.refuse(u"already-open"_s);
    if (state.flag(noun, u"locked"))
        return deed.refuse(u"locked"_s);
    state.set(noun, u"open"_s, u"yes"_s);
    deed.succeed(u"opened"_s);
    if (deed.engine.textsWanted && !deed.isQuiet && !state.flag(noun, u"transparent"))
        deed.engine.say(contentsText(state, noun, u"in"_s));
    return {};
}

Outcome close(Deed& deed)
{
    const Id& noun = deed.action.noun;
    if (!deed.state.flag(noun, u"openable"))
        return deed.refuse(u"not-closable"_s);
    if (!deed.state.flag(noun, u"open"))
        return deed.refuse(u"already-closed"_s);
    deed.state.set(noun, u"open"_s, u"no"_s);
    return deed.succeed(u"closed"_s);
}

Outcome lock(Deed& deed)
{
    const Id& noun = deed.action.noun;
    if (deed.state.flag(noun, u"locked"))
        return deed.refuse(u"already-locked"_s);
    if (deed.state.get(noun, u"key").isEmpty())
        return deed.refuse(u"no-lock"_s);
    if (deed.state.flag(noun, u"open"))
        return deed.refuse(u"close-first"_s);
    return turnKey(deed, true);
}

Outcome unlock(Deed& deed)
{
    const Id& noun = deed.action.noun;
    if (!deed.state.flag(noun, u"locked"))
        return deed.refuse(deed.state.get(noun, u"key").isEmpty() ? u"no-lock"_s : u"not-locked"_s);
    return turnKey(deed, false);
}

Outcome switchOn(Deed& deed)
{
    return flipSwitch(deed, true);
}

Outcome switchOff(Deed& deed)
{
    return flipSwitch(deed, false);
}

} // namespace ws::verbs
