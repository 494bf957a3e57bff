#include "core/parser/lexicon.h"

#include "core/sim/naming.h"
#include "core/sim/scope.h"

#include <algorithm>

namespace ws::parser {
namespace {

void addName(Naming& naming, const Words& name)
{
    if (name.isEmpty())
        return;
    for (const QString& word : name) {
        naming.words << word;
        if (word.endsWith(u"'s"))
            naming.words << word.chopped(2) << QString(word).remove(u'\'');
    }
    // A "bag of flour" is a bag, and is flour too. A "tea bag" is a teabag.
    Words heads{name.last()};
    if (const qsizetype of = name.indexOf(u"of"); of > 0)
        heads << name[of - 1];
    if (name.size() > 1)
        heads << name.last(2).join(QString());
    for (const QString& head : std::as_const(heads)) {
        naming.words << head;
        naming.heads << head;
        naming.plurals << head + u's' << head + u"es"_s;
    }
}

Naming namingOf(const State& state, const Id& id)
{
    Naming naming{.id = id, .name = nameWords(shownName(state, id))};
    addName(naming, naming.name);
    addName(naming, nameWords(state.get(id, u"short")));
    for (const QString& alias : splitList(state.get(id, u"aliases")))
        addName(naming, nameWords(alias));
    for (const QString& word : nameWords(pluralName(state, id))) {
        if (!naming.words.contains(word))
            naming.plurals << word;
    }

    const Id holder = state.location(id);
    if (id == state.player()) {
        for (const QString& word : {u"me"_s, u"myself"_s, u"self"_s, u"yourself"_s})
            addName(naming, {word});
    } else if (state.isWithin(id, state.player())) {
        naming.hints << u"my"_s;
    } else if (!holder.isEmpty() && isCharacter(state.kind(holder))) {
        naming.hints << u"his"_s << u"her"_s << u"their"_s;
        for (const QString& word : nameWords(shownName(state, holder)))
            naming.hints << word + u"'s"_s;
    }
    return naming;
}

bool hasWords(const Naming& naming, const Words& words, Lexicon::Match match)
{
    bool isNamed = match == Lexicon::Match::Answer;
    for (qsizetype index = 0; index < words.size(); ++index) {
        QString word = words[index];
        // A "teapot" is a tea pot.
        if (index + 1 < words.size() && !naming.words.contains(word) &&
            naming.words.contains(word + words[index + 1]))
            word += words[++index];
        if (match == Lexicon::Match::Plural ? naming.plurals.contains(word) : naming.words.contains(word))
            isNamed = true;
        else if (!naming.words.contains(word) && !naming.hints.contains(word) && !isOneOf(word, u"one ones"))
            return false;
    }
    return isNamed;
}

} // namespace

Lexicon::Lexicon(const State& state, const QStringList& ids)
{
    for (const Id& id : ids) {
        if (contains(id))
            continue;
        m_indexes.insert(id, m_namings.size());
        m_namings.push_back(namingOf(state, id));
        m_ids << id;
    }
    for (const Exit& exit : exitsOf(state, here(state))) {
        if (!contains(exit.door))
            continue;
        Naming& door = m_namings[m_indexes.value(exit.door)];
        door.hints << exit.way;
        if (door.way.isEmpty())
            door.way = exit.way;
    }
}

QStringList Lexicon::matching(const Words& phrase, Match match) const
{
    if (phrase.size() == 1 && phrase[0].startsWith(u'#') && contains(phrase[0].mid(1)))
        return {phrase[0].mid(1)};
    const Words words = nameWords(phrase);
    QStringList found;
    for (const Naming& naming : m_namings) {
        if (!words.isEmpty() && hasWords(naming, words, match))
            found << naming.id;
    }
    return found;
}

QStringList Lexicon::closest(const QStringList& matches, const Words& phrase) const
{
    const Words words = nameWords(phrase);
    QStringList exact;
    QStringList headed;
    for (const Id& id : matches) {
        if (naming(id).name == words)
            exact << id;
        if (!words.isEmpty() && naming(id).heads.contains(words.last()))
            headed << id;
    }
    if (!exact.isEmpty())
        return exact;
    return headed.isEmpty() ? matches : headed;
}

bool Lexicon::knows(const QString& word) const
{
    return !matching({word}).isEmpty() || !matching({word}, Match::Plural).isEmpty();
}

QStringList Lexicon::allWords() const
{
    std::set<QString> words;
    for (const Naming& naming : m_namings)
        words.insert(naming.words.begin(), naming.words.end());
    return {words.begin(), words.end()};
}

QString exactWord(const Id& id)
{
    return u'#' + id;
}

} // namespace ws::parser
