#include "core/sim/naming.h"

#include "core/sim/evaluator.h"

namespace ws {
namespace {

bool hasOwnArticle(const QString& name)
{
    const QString first = name.section(u' ', 0, 0).toLower();
    static const QStringList articles{u"the"_s, u"a"_s, u"an"_s, u"some"_s, u"your"_s, u"my"_s};
    return name.contains(u' ') && articles.contains(first);
}

bool takesNoArticle(const State& state, const Id& id, const QString& name)
{
    return state.flag(id, u"proper") || fold(state.get(id, u"article")) == u"none"_s || hasOwnArticle(name);
}

bool startsWithVowelSound(const QString& name)
{
    static const QStringList silentH{u"hour"_s, u"honest"_s, u"hono"_s, u"heir"_s};
    static const QStringList saidAsConsonant{u"unic"_s, u"unif"_s, u"unio"_s, u"uniq"_s, u"unit"_s,
                                             u"univ"_s, u"use"_s,  u"usu"_s,  u"uten"_s, u"uku"_s,
                                             u"eu"_s,   u"ewe"_s,  u"one-"_s, u"one "_s, u"once"_s};
    const QString word = name.toLower().normalized(QString::NormalizationForm_D);
    const auto starts = [&](const QString& start) { return word.startsWith(start); };
    if (std::ranges::any_of(silentH, starts))
        return true;
    return !word.isEmpty() && QStringView(u"aeiou").contains(word.front()) &&
           std::ranges::none_of(saidAsConsonant, starts);
}

QString pluralOfWord(const QString& word)
{
    const auto ends = [&](QStringView end) { return word.endsWith(end, Qt::CaseInsensitive); };
    if (ends(u"s") || ends(u"x") || ends(u"z") || ends(u"ch") || ends(u"sh"))
        return word + u"es"_s;
    if (word.size() > 1 && ends(u"y") && !QStringView(u"aeiou").contains(word[word.size() - 2]))
        return word.chopped(1) + u"ies"_s;
    if (ends(u"ife"))
        return word.chopped(2) + u"ves"_s;
    if (ends(u"eaf") || ends(u"oaf") || ends(u"lf"))
        return word.chopped(1) + u"ves"_s;
    return word + u's';
}

QString numberWord(qsizetype number)
{
    const QStringList words =
        Tr::tr("two three four five six seven eight nine ten eleven twelve").split(u' ');
    return words.value(number - 2, QString::number(number));
}

} // namespace

QString shownName(const State& state, const Id& id)
{
    const QString name = state.get(id, u"name");
    return (name.contains(u'{') ? Evaluator(state, {.self = id}).expandName(name) : name).simplified();
}

bool takesPlural(const State& state, const Id& id)
{
    return id == state.player() || state.flag(id, u"plural");
}

QString theName(const State& state, const Id& id)
{
    if (id == state.player())
        return Tr::tr("yourself");
    const QString name = shownName(state, id);
    for (const QStringView article : {u"a ", u"an ", u"some "}) {
        if (name.startsWith(article))
            return Tr::tr("the %1").arg(name.sliced(article.size()));
    }
    const bool isBare =
        takesNoArticle(state, id, name) || (isPlace(state.kind(id)) && capitalised(name) == name);
    return isBare ? name : Tr::tr("the %1").arg(name);
}

QString aName(const State& state, const Id& id)
{
    const QString name = shownName(state, id);
    if (id == state.player() || isPlace(state.kind(id)))
        return theName(state, id);
    if (takesNoArticle(state, id, name))
        return name;
    if (const QString article = state.get(id, u"article"); !article.isEmpty())
        return article + u' ' + name;
    if (state.flag(id, u"plural"))
        return Tr::tr("some %1").arg(name);
    return (startsWithVowelSound(name) ? Tr::tr("an %1") : Tr::tr("a %1")).arg(name);
}

QString pluralName(const State& state, const Id& id)
{
    if (QString stated = state.get(id, u"plural-name"); !stated.isEmpty())
        return stated;
    QString name = shownName(state, id);
    if (hasOwnArticle(name))
        name = name.section(u' ', 1);
    if (state.flag(id, u"plural"))
        return name;
    const qsizetype of = name.indexOf(u" of ");
    return of < 0 ? pluralOfWord(name) : pluralOfWord(name.first(of)) + name.sliced(of);
}

QString objectPronoun(const State& state, const Id& id)
{
    const QString pronoun = fold(state.get(id, u"pronoun"));
    if (id == state.player())
        return Tr::tr("yourself");
    if (pronoun == u"he"_s)
        return Tr::tr("him");
    if (pronoun == u"she"_s)
        return Tr::tr("her");
    const bool isThey =
        pronoun.isEmpty() ? state.flag(id, u"plural") || isCharacter(state.kind(id)) : pronoun == u"they"_s;
    return isThey ? Tr::tr("them") : Tr::tr("it");
}

QString joinWords(const QStringList& items, const QString& conjunction)
{
    if (items.size() < 2)
        return items.value(0);
    return items.first(items.size() - 1).join(u", ") + u' ' + conjunction + u' ' + items.last();
}

QString listThings(const State& state, const QStringList& ids)
{
    QStringList firsts;
    QHash<QString, qsizetype> counts;
    for (const Id& id : ids) {
        if (++counts[aName(state, id)] == 1)
            firsts.append(id);
    }
    QStringList phrases;
    for (const Id& id : std::as_const(firsts)) {
        const QString name = aName(state, id);
        phrases.append(counts[name] == 1 ? name : numberWord(counts[name]) + u' ' + pluralName(state, id));
    }
    return joinWords(phrases, Tr::tr("and"));
}

QString capitalised(QString text)
{
    if (!text.isEmpty())
        text[0] = text[0].toUpper();
    return text;
}

} // namespace ws
