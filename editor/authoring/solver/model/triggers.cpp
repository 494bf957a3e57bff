#include "editor/authoring/solver/model/triggers.h"

namespace ws::solver {

namespace {

bool isForVerb(const RuleFacts& rule, const QString& verb)
{
    return rule.isOnVerb() && (rule.verb == verb || rule.verb == u"any");
}

bool isNamed(const State& state, const Id& noun, const QString& word)
{
    return !noun.isEmpty() && (noun == word || state.isA(noun, word) ||
                               state.sheetOf(noun) == state.definition().currentId(word));
}

} // namespace

Triggers::Triggers(const Slice& slice) : m_sheets(slice.sheets())
{
    for (const RuleFacts& rule : slice.rules()) {
        if (!rule.isRelevant())
            continue;
        m_byOwner[rule.owner].push_back(&rule);
        if (!isThing(m_sheets.kind(rule.owner)))
            m_ofPlacesAndGame.push_back(&rule);
    }
}

const std::vector<const RuleFacts*>& Triggers::of(const Id& sheet) const
{
    const auto found = m_byOwner.constFind(sheet);
    return found == m_byOwner.cend() ? m_none : *found;
}

bool Triggers::has(const Id& sheet, Occasion occasion) const
{
    return std::ranges::any_of(of(sheet), [&](const RuleFacts* rule) { return rule->occasion == occasion; });
}

bool Triggers::feels(const Id& sheet, const Id& mover) const
{
    const auto isSetOff = [&](const Effect& effect) {
        return effect.isRelevant && effect.bindings.noun.contains(mover);
    };
    return std::ranges::any_of(of(sheet), [&](const RuleFacts* rule) {
        return rule->occasion == Occasion::Step && std::ranges::any_of(rule->effects, isSetOff);
    });
}

bool Triggers::guards(const State& state, const Id& place, const Action& action) const
{
    return finds(state, place, action, false);
}

bool Triggers::acts(const State& state, const Id& place, const Action& action) const
{
    return finds(state, place, action, true);
}

bool Triggers::finds(const State& state, const Id& place, const Action& action, bool onlyActing) const
{
    const auto matches = [&](const RuleFacts* rule) {
        if ((onlyActing && !rule->acts) || !isForVerb(*rule, action.verb))
            return false;
        return rule->word.isEmpty() || isNamed(state, action.noun, rule->word) ||
               isNamed(state, action.second, rule->word) || wayName(rule->word) == action.way ||
               (!action.way.isEmpty() && state.definition().vocabulary().relation(rule->word)) ||
               (!action.topic.isEmpty() && action.verb == u"ask");
    };
    return std::ranges::any_of(
        std::array{&gameId, &place, &action.second, &action.noun}, [&](const Id* owner) {
            return !owner->isEmpty() && std::ranges::any_of(of(state.sheetOf(*owner)), matches);
        });
}

std::vector<const RuleFacts*> Triggers::onVerbFor(const Id& sheet, const QString& verb, bool mayMove) const
{
    std::vector<const RuleFacts*> found;
    std::ranges::copy_if(of(sheet), std::back_inserter(found),
                         [&](const RuleFacts* rule) { return isForVerb(*rule, verb); });
    std::ranges::copy_if(m_ofPlacesAndGame, std::back_inserter(found), [&](const RuleFacts* rule) {
        return isForVerb(*rule, verb) &&
               (rule->word.isEmpty() || rule->word == sheet || isNamed(m_sheets, sheet, rule->word)) &&
               (mayMove || rule->owner == gameId || m_sheets.isWithin(sheet, rule->owner));
    });
    return found;
}

} // namespace ws::solver
