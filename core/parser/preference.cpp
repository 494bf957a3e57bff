#include "core/parser/preference.h"

#include "core/parser/words.h"
#include "core/sim/routes.h"
#include "core/sim/scope.h"

#include <algorithm>

namespace ws::parser {
namespace {

Fit likelyIf(bool condition)
{
    return condition ? Fit::Likely : Fit::Unlikely;
}

bool isWithPlayer(const State& state, const Id& id, QStringView relation)
{
    const Placement placement = state.placement(id);
    return placement.location == state.player() && placement.relation == relation;
}

template <class Test>
bool hasHolder(const State& state, const Id& id, Test test)
{
    for (Id holder = state.location(id); !holder.isEmpty() && !isPlace(state.kind(holder));
         holder = state.location(holder)) {
        if (test(holder))
            return true;
    }
    return false;
}

bool belongsToSomeoneElse(const State& state, const Id& id)
{
    return hasHolder(state, id, [&](const Id& holder) {
        return holder != state.player() && isCharacter(state.kind(holder));
    });
}

Fit fitForTaking(const State& state, const Id& id)
{
    if (state.location(id) == state.player())
        return Fit::Senseless;
    if (!state.flag(id, u"portable") || belongsToSomeoneElse(state, id) || !barrierTo(state, id).isEmpty())
        return Fit::Unlikely;
    return state.isWithin(id, state.player()) ? Fit::Possible : Fit::Likely;
}

Fit fitForPartingWith(const State& state, const Role& role, const Id& id)
{
    const Placement placement = state.placement(id);
    const bool isThere = placement.location == role.other && placement.relation == role.way;
    if (id == role.other || isThere || !state.flag(id, u"portable"))
        return Fit::Senseless;
    if (isWithPlayer(state, id, u"carried"))
        return Fit::Likely;
    return state.isWithin(id, state.player()) ? Fit::Possible : Fit::Unlikely;
}

bool hasRuleFor(const State& state, const Id& id, const QString& verb)
{
    return !state.names(id, u"on."_s + verb).isEmpty() || !state.names(id, u"after."_s + verb).isEmpty();
}

Fit fitAsSecond(const State& state, const Role& role, const Id& id)
{
    if (role.verb == u"put")
        return likelyIf(relationsHeldBy(state, id).contains(role.way));
    if (isOneOf(role.verb, u"give show"))
        return likelyIf(isCharacter(state.kind(id)));
    if (isOneOf(role.verb, u"lock unlock unbolt") || role.way == u"with")
        return state.isWithin(id, state.player()) ? Fit::Possible : Fit::Unlikely;
    return hasRuleFor(state, id, role.verb) ? Fit::Possible : Fit::Unlikely;
}

} // namespace

Fit fitOf(const State& state, const Role& role, const Id& id)
{
    const QString& verb = role.verb;
    const auto is = [&](QStringView name) { return state.flag(id, name); };
    if (id == state.player())
        return Fit::Senseless;
    if (role.isSecond)
        return fitAsSecond(state, role, id);
    if (verb == u"take")
        return fitForTaking(state, id);
    if (isOneOf(verb, u"drop put give"))
        return fitForPartingWith(state, role, id);
    if (verb == u"show" || (verb == u"use" && role.way == u"at"))
        return likelyIf(state.isWithin(id, state.player()));
    if (verb == u"wear" && is(u"wearable") && !isWithPlayer(state, id, u"worn"))
        return state.isWithin(id, state.player()) ? Fit::Likely : Fit::Possible;
    if (verb == u"unwear" || verb == u"remove")
        return likelyIf(isWithPlayer(state, id, u"worn"));
    if (verb == u"open" || verb == u"close")
        return likelyIf(is(u"openable") && is(u"open") == (verb == u"close"));
    if (verb == u"lock")
        return likelyIf(!is(u"locked") && !state.get(id, u"key").isEmpty());
    if (verb == u"unlock")
        return likelyIf(is(u"locked"));
    if (verb.startsWith(u"switch"))
        return likelyIf(is(u"switchable") && (verb == u"switch" || is(u"active") == (verb == u"switch-off")));
    if (verb == u"untie" || verb == u"unbolt")
        return likelyIf(state.placement(id).relation == (verb == u"untie" ? u"tied"_s : u"bolted"_s));
    if (verb == u"talk" || verb == u"ask")
        return likelyIf(isCharacter(state.kind(id)));
    if (verb == u"go")
        return likelyIf(state.kind(id) == Kind::Door || state.kind(id) == Kind::Portal ||
                        isPlace(state.kind(id)));
    if ((verb == u"read" && !state.get(id, u"text").isEmpty()) || (verb == u"tie" && is(u"tieable")))
        return Fit::Likely;
    if (verb == u"examine" || verb == u"go-to")
        return Fit::Unlikely;
    return hasRuleFor(state, id, verb) ? Fit::Possible : Fit::Unlikely;
}

bool belongsToAll(const State& state, const Role& role, const Id& id)
{
    if (isCharacter(state.kind(id)) || belongsToSomeoneElse(state, id) || id == role.other)
        return false;
    const Fit fit = fitOf(state, role, id);
    if (role.verb == u"take") {
        // What is on a tray comes with the tray.
        return fit == Fit::Likely &&
               !hasHolder(state, id, [&](const Id& holder) { return state.flag(holder, u"portable"); });
    }
    if (isOneOf(role.verb, u"drop put give"))
        return isWithPlayer(state, id, u"carried") && !state.isWithin(role.other, id);
    return role.verb == u"examine" || fit >= Fit::Possible;
}

int distanceTo(const State& state, const Id& id)
{
    const Id place = here(state);
    const auto from = state.tileIn(state.player(), place);
    const auto to = state.tileIn(id, place);
    return from && to ? (*to - *from).manhattanLength() : 0;
}

Id firstWithinWalk(const State& state, const QStringList& ids)
{
    constexpr int mostTried = 8;
    if (ids.size() > 1) {
        for (const Id& id : ids.mid(0, mostTried)) {
            if (distanceTo(state, id) == 0 || pathToThing(state, id))
                return id;
        }
    }
    return ids.first();
}

QStringList byPreference(const State& state, const Role& role, const QStringList& ids)
{
    std::vector<std::tuple<int, int, qsizetype>> ranks;
    ranks.reserve(ids.size());
    for (qsizetype i = 0; i < ids.size(); ++i)
        ranks.emplace_back(-static_cast<int>(fitOf(state, role, ids[i])), distanceTo(state, ids[i]), i);
    std::sort(ranks.begin(), ranks.end());
    QStringList sorted;
    for (const auto& rank : ranks)
        sorted << ids[std::get<2>(rank)];
    return sorted;
}

} // namespace ws::parser
