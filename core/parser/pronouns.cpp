#include "core/parser/pronouns.h"

#include "core/parser/words.h"

#include <algorithm>

namespace ws::parser {
namespace {

void remember(QStringList& latestFirst, const Id& id)
{
    constexpr int mostRemembered = 16;
    latestFirst.removeAll(id);
    latestFirst.prepend(id);
    latestFirst = latestFirst.mid(0, mostRemembered);
}

/// A character whose sheet gives no pronoun answers to any.
bool answersTo(const State& state, const Id& character, QStringView word)
{
    if (!state.definition().stated(state.sheetOf(character), u"pronoun"))
        return true;
    const QString pronoun = fold(state.get(character, u"pronoun"));
    return (pronoun == u"he" && word == u"him") || (pronoun == u"she" && word == u"her") ||
           (pronoun == u"they" && word == u"them") || pronoun == word;
}

} // namespace

bool Pronouns::isPronoun(QStringView word)
{
    return isOneOf(word, u"it them him her that those");
}

void Pronouns::notice(const State& state, const std::vector<Action>& actions)
{
    const Action& last = actions.back();
    for (const Id& id : {last.second, last.noun}) {
        if (!id.isEmpty())
            remember(m_named, id);
    }
    // What is shown to someone is "it", and the one who is given something is "him".
    if (last.verb == u"ask" ? state.isWithin(last.second, state.player())
                            : isCharacter(state.kind(last.second)))
        noticeOne(state, last.second);
    if (!last.noun.isEmpty())
        noticeOne(state, last.noun);
    if (actions.size() > 1) {
        m_group.clear();
        for (const Action& action : actions)
            m_group << action.noun;
    }
}

void Pronouns::noticeOne(const State& state, const Id& id)
{
    if (id == state.player())
        return;
    m_characterIsLatest = isCharacter(state.kind(id));
    if (m_characterIsLatest)
        remember(m_characters, id);
    else
        m_thing = id;
    if (state.flag(id, u"plural"))
        m_group = {id};
}

Id Pronouns::latestOf(const QStringList& ids) const
{
    const auto latest = std::ranges::find_first_of(m_named, ids);
    return latest == m_named.end() ? Id() : *latest;
}

QStringList Pronouns::meaning(const State& state, const QString& word, const Role& role,
                              const QStringList& present) const
{
    const bool isPlural = word == u"them" || word == u"those";
    if (word == u"it" || word == u"that") {
        const bool wantsThing =
            !role.isSecond && isOneOf(role.verb, u"drop put give show wear") && !m_thing.isEmpty();
        if (m_characterIsLatest && !wantsThing && answersTo(state, m_characters.first(), u"it"))
            return {m_characters.first()};
        return m_thing.isEmpty() ? QStringList() : QStringList{m_thing};
    }
    if (isPlural && !isOneOf(role.verb, u"talk ask") && !role.isSecond) {
        if (!m_group.isEmpty())
            return m_group;
        if (!m_characterIsLatest && !m_thing.isEmpty())
            return {m_thing};
    }
    for (const Id& id : m_characters) {
        if (answersTo(state, id, word))
            return {id};
    }
    if (isPlural)
        return m_group.isEmpty() && !m_thing.isEmpty() ? QStringList{m_thing} : m_group;
    QStringList people;
    for (const Id& id : present) {
        if (state.kind(id) == Kind::Npc && answersTo(state, id, word))
            people << id;
    }
    return people.size() == 1 ? people : QStringList();
}

} // namespace ws::parser
