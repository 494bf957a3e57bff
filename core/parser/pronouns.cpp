#include "core/parser/pronouns.h"

#include "core/parser/words.h"

namespace ws::parser {
namespace {

constexpr int charactersRemembered = 8;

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
    if (!last.second.isEmpty() && isCharacter(state.kind(last.second)) && last.verb != u"ask")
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
    if (m_characterIsLatest) {
        m_characters.removeAll(id);
        m_characters.prepend(id);
        m_characters = m_characters.mid(0, charactersRemembered);
    } else {
        m_thing = id;
    }
    if (state.flag(id, u"plural"))
        m_group = {id};
}

QStringList Pronouns::meaning(const State& state, const QString& word, const Role& role,
                              const QStringList& present) const
{
    const bool isPlural = word == u"them" || word == u"those";
    if (word == u"it" || word == u"that") {
        const bool wantsThing =
            !role.isSecond && isOneOf(role.verb, u"drop put give wear") && !m_thing.isEmpty();
        if (m_characterIsLatest && !wantsThing && answersTo(state, m_characters.first(), u"it"))
            return {m_characters.first()};
        return m_thing.isEmpty() ? QStringList() : QStringList{m_thing};
    }
    if (isPlural && !m_group.isEmpty() && !isOneOf(role.verb, u"talk ask") && !role.isSecond)
        return m_group;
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
