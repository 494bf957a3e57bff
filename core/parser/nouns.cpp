#include "core/parser/nouns.h"

#include "core/parser/grammar.h"
#include "core/sim/scope.h"

#include <algorithm>

namespace ws::parser {
namespace {

using Match = Lexicon::Match;

// These keep the search through a phrase's readings short.
constexpr int deepestQualifier = 2;
constexpr int longestQualifiedPhrase = 16;
constexpr size_t mostJoinsInName = 2;

QStringList keptBy(QStringList ids, const std::optional<QStringList>& source)
{
    if (source) {
        const QSet<Id> allowed(source->begin(), source->end());
        ids.removeIf([&](const Id& id) { return !allowed.contains(id); });
    }
    return ids;
}

/// The leading ones of a list in order of preference, which fit as well as its first.
QStringList fittest(const State& state, const Role& role, QStringList sorted)
{
    const Fit best = fitOf(state, role, sorted.first());
    sorted.removeIf([&](const Id& id) { return fitOf(state, role, id) != best; });
    return sorted;
}

int indexAmong(const Words& words, Span span, QStringView choices)
{
    for (int i = span.begin + 1; i + 1 < span.end; ++i) {
        if (isOneOf(words[i], choices))
            return i;
    }
    return span.end;
}

} // namespace

NounFinder::NounFinder(const State& state, const Lexicon& lexicon, const Pronouns& pronouns,
                       const Words& words)
    : m_state(state), m_lexicon(lexicon), m_pronouns(pronouns), m_words(words)
{
}

OrDoubt<Nouns> NounFinder::find(Span span, const Role& role) const
{
    // A name may itself hold "and", "from" or "but".
    if (!m_lexicon.matching(span.of(m_words)).isEmpty())
        return findItem(span, role, {});

    const int except = indexAmong(m_words, span, u"except but excluding");
    const int from = indexAmong(m_words, span, u"from off out");
    Source source;
    if (from < span.end) {
        Span holder{from + 1, except > from ? except : span.end};
        if (holder.size() > 1 && m_words[holder.begin] == u"of")
            ++holder.begin;
        const auto contents = findContents(holder);
        if (const auto* doubt = std::get_if<Doubt>(&contents))
            return *doubt;
        source = std::get<QStringList>(contents);
    }

    auto found = findList({span.begin, std::min(except, from)}, role, source);
    auto* nouns = std::get_if<Nouns>(&found);
    if (!nouns)
        return found;
    if (except < span.end) {
        Span exceptions{except + 1, from > except ? from : span.end};
        if (exceptions.size() > 1 && isOneOf(m_words[exceptions.begin], u"for not"))
            ++exceptions.begin;
        const auto excepted = findExceptions(exceptions, role);
        if (const auto* doubt = std::get_if<Doubt>(&excepted))
            return *doubt;
        nouns->ids.removeIf([&](const Id& id) { return std::get<QStringList>(excepted).contains(id); });
    }
    if (nouns->ids.isEmpty())
        return Doubt{
            .reply = u"nothing-for-all"_s, .word = verbPhrase(role.verb), .span = {span.end, span.end}};
    return found;
}

OrDoubt<QStringList> NounFinder::findContents(Span holder) const
{
    if (holder.isEmpty())
        return notFound(holder, {});
    const auto found = findItem(holder, {.verb = u"examine"_s}, {});
    const auto* nouns = std::get_if<Nouns>(&found);
    const bool isFloor = !nouns && isOneOf(m_words[holder.end - 1], u"floor ground");
    if (!nouns && !isFloor)
        return std::get<Doubt>(found);
    QStringList contents = m_lexicon.ids();
    contents.removeIf([&](const Id& id) {
        if (isFloor)
            return m_state.location(id) != here(m_state);
        return std::none_of(nouns->ids.begin(), nouns->ids.end(),
                            [&](const Id& each) { return m_state.isWithin(id, each); });
    });
    return contents;
}

OrDoubt<QStringList> NounFinder::findExceptions(Span span, const Role& role) const
{
    QStringList excepted;
    for (const Span item : splitItems(span)) {
        if (const QStringList named = candidates(item, Match::Singular); !named.isEmpty()) {
            excepted += m_lexicon.closest(named, item.of(m_words));
            continue;
        }
        if (const QStringList named = candidates(item, Match::Plural); !named.isEmpty()) {
            excepted += named;
            continue;
        }
        const auto found = findItem(item, role, {});
        if (const auto* doubt = std::get_if<Doubt>(&found))
            return *doubt;
        excepted += std::get<Nouns>(found).ids;
    }
    return excepted;
}

std::vector<Span> NounFinder::splitItems(Span span) const
{
    std::vector<Span> pieces;
    for (int begin = span.begin, i = begin; i <= span.end; ++i) {
        if (i < span.end && !joinsList(m_words[i]))
            continue;
        if (i > begin)
            pieces.push_back({begin, i});
        begin = i + 1;
    }
    std::vector<Span> items;
    for (size_t first = 0; first < pieces.size();) {
        size_t last = std::min(first + mostJoinsInName, pieces.size() - 1);
        while (last > first &&
               m_lexicon.matching(Span{pieces[first].begin, pieces[last].end}.of(m_words)).isEmpty())
            --last;
        items.push_back({pieces[first].begin, pieces[last].end});
        first = last + 1;
    }
    return items;
}

OrDoubt<Nouns> NounFinder::findList(Span span, const Role& role, const Source& source) const
{
    const std::vector<Span> items = splitItems(span);
    if (items.empty())
        return notFound(span, role);
    if (items.size() == 1)
        return findItem(items.front(), role, source);

    Nouns all{.several = true};
    std::optional<Doubt> question;
    for (const Span item : items) {
        const auto found = findItem(item, role, source);
        const auto* doubt = std::get_if<Doubt>(&found);
        if (!doubt)
            all.ids += std::get<Nouns>(found).ids;
        else if (doubt->kind == Doubt::Kind::Fault)
            return *doubt;
        else if (!question)
            question = *doubt;
    }
    if (question)
        return *question;
    all.ids.removeDuplicates();
    return all;
}

OrDoubt<Nouns> NounFinder::findItem(Span span, const Role& role, const Source& source) const
{
    if (span.size() == 1 && Pronouns::isPronoun(m_words[span.begin]))
        return findPronoun(span, role);
    const QStringList named = candidates(span, Match::Singular);
    if (const QStringList matches = keptBy(named, source); !matches.isEmpty())
        return choose(span, role, matches);

    Span rest = span;
    if (rest.size() > 1 && isArticle(m_words[rest.begin]))
        ++rest.begin;
    const QString& first = m_words[rest.begin++];
    if (rest.size() > 1 && m_words[rest.begin] == u"of")
        ++rest.begin;
    if (isOneOf(first, u"other another"))
        return findOther(span, rest, role, source);
    if (meansAll(first))
        return findAll(rest, role, source);
    if (first == u"them" && rest.size() == 1 && meansAll(m_words[rest.begin]))
        return findPronoun({rest.begin - 1, rest.begin}, role);
    if (const auto count = numberIn(first); count && *count > 0 && !rest.isEmpty())
        return findSome(rest, role, source, count);
    return findSome(span, role, source, {});
}

OrDoubt<Nouns> NounFinder::findAll(Span rest, const Role& role, const Source& source) const
{
    Source among = source;
    if (!rest.isEmpty() && !isOneOf(rest.of(m_words).join(u' '), u"things here")) {
        if (rest.size() == 1 && Pronouns::isPronoun(m_words[rest.begin]))
            return findPronoun(rest, role);
        const int length = relationAt(m_state, m_words, rest.begin).second;
        if (length == 0 || length >= rest.size())
            return findSome(rest, role, source, {});
        const auto contents = findContents({rest.begin + length, rest.end});
        if (const auto* doubt = std::get_if<Doubt>(&contents))
            return *doubt;
        const QStringList placed = placedAs(rest, m_lexicon.ids(), 0);
        among = placed.isEmpty() ? std::get<QStringList>(contents) : placed;
    }

    QStringList ids = among.value_or(m_lexicon.ids());
    const QSet<Id> inside(ids.begin(), ids.end());
    ids.removeIf([&](const Id& id) {
        if (!among)
            return !belongsToAll(m_state, role, id);
        return inside.contains(m_state.location(id)) || isCharacter(m_state.kind(id)) || id == role.other ||
               (role.verb == u"take" && !m_state.flag(id, u"portable"));
    });
    return Nouns{.ids = role.verb == u"take" ? byPreference(m_state, role, ids) : ids, .several = true};
}

/// "The other ball", "another one": `rest` is what follows that word in `span`.
OrDoubt<Nouns> NounFinder::findOther(Span span, Span rest, const Role& role, const Source& source) const
{
    const bool isBare = rest.isEmpty() || rest.of(m_words) == Words{u"one"_s};
    QStringList alike;
    if (!isBare) {
        alike = m_lexicon.closest(anyNumberOf(rest), rest.of(m_words));
    } else if (const Id latest = m_pronouns.latestOf(m_lexicon.ids()); !latest.isEmpty()) {
        alike = m_lexicon.ids();
        alike.removeIf([&](const Id& id) {
            return !m_lexicon.naming(id).heads.intersects(m_lexicon.naming(latest).heads);
        });
    }
    if (alike.isEmpty() && !isBare)
        return notFound(rest, role);
    alike.removeOne(m_pronouns.latestOf(alike));
    alike = keptBy(alike, source);
    if (alike.isEmpty())
        return Doubt{.reply = u"no-such-thing"_s,
                     .word = (Words{u"other"_s} + rest.of(m_words)).join(u' '),
                     .span = span};
    auto found = isBare ? choose(span, role, alike) : findItem(rest, role, alike);
    if (auto* nouns = std::get_if<Nouns>(&found); nouns && !nouns->several)
        nouns->assumed = true;
    return found;
}

OrDoubt<Nouns> NounFinder::findSome(Span span, const Role& role, const Source& source,
                                    std::optional<int> count) const
{
    const bool isPronoun = span.size() == 1 && Pronouns::isPronoun(m_words[span.begin]);
    const QStringList named =
        isPronoun ? keptBy(m_pronouns.meaning(m_state, m_words[span.begin], role, {}), m_lexicon.ids())
                  : anyNumberOf(span);
    if (named.isEmpty())
        return notFound(span, role);
    const QStringList sorted = byPreference(m_state, role, keptBy(named, source));
    if (sorted.isEmpty())
        return Doubt{
            .reply = u"no-such-thing-there"_s, .word = nameWords(span.of(m_words)).join(u' '), .span = span};
    if (!count)
        return Nouns{.ids = fittest(m_state, role, sorted), .several = true};
    if (*count > sorted.size())
        return Doubt{.reply = u"too-few"_s,
                     .word = QString::number(sorted.size()),
                     .span = {span.begin - 1, span.begin}};
    return Nouns{.ids = sorted.mid(0, *count), .several = *count > 1};
}

OrDoubt<Nouns> NounFinder::findPronoun(Span span, const Role& role) const
{
    const QString& word = m_words[span.begin];
    QStringList meant = m_pronouns.meaning(m_state, word, role, m_lexicon.ids());
    meant.removeIf([&](const Id& id) { return !m_state.exists(id); });
    if (meant.isEmpty())
        return Doubt{.reply = u"pronoun-unknown"_s, .word = word, .span = span};
    const QStringList present = keptBy(meant, m_lexicon.ids());
    if (present.isEmpty())
        return Doubt{.reply = u"pronoun-gone"_s, .word = word, .noun = meant.first(), .span = span};
    return Nouns{.ids = present, .several = meant.size() > 1};
}

OrDoubt<Nouns> NounFinder::choose(Span span, const Role& role, const QStringList& matches) const
{
    const QStringList named = m_lexicon.closest(matches, span.of(m_words));
    QStringList best = fittest(m_state, role, byPreference(m_state, role, named));
    // On a map, what is at hand is meant rather than what is across the town.
    if (distanceTo(m_state, best.first()) <= 1)
        best.removeIf([&](const Id& id) { return distanceTo(m_state, id) > 1; });

    QStringList distinct;
    for (const Id& id : std::as_const(best)) {
        if (std::none_of(distinct.begin(), distinct.end(),
                         [&](const Id& other) { return areIdentical(id, other); }))
            distinct << id;
    }
    if (distinct.size() > 1 && !isOneOf(m_words[span.begin], u"a an any"))
        return Doubt{.kind = Doubt::Kind::Which, .reply = u"which"_s, .span = span, .candidates = distinct};
    const Id chosen = firstWithinWalk(m_state, best);
    const bool assumed = std::any_of(named.begin(), named.end(), [&](const Id& id) {
        return m_lexicon.naming(id).name != m_lexicon.naming(chosen).name;
    });
    return Nouns{.ids = {chosen}, .assumed = assumed};
}

bool NounFinder::areIdentical(const Id& a, const Id& b) const
{
    const Naming& first = m_lexicon.naming(a);
    const Naming& second = m_lexicon.naming(b);
    if (first.name != second.name || first.words != second.words || first.way != second.way)
        return false;
    return m_state.kind(a) == m_state.kind(b) &&
           m_state.get(a, u"description") == m_state.get(b, u"description") &&
           m_state.get(a, u"text") == m_state.get(b, u"text");
}

QStringList NounFinder::anyNumberOf(Span span) const
{
    const QStringList plural = candidates(span, Match::Plural);
    return plural.isEmpty() ? candidates(span, Match::Singular) : plural;
}

QStringList NounFinder::candidates(Span span, Match match, int depth) const
{
    QStringList found = m_lexicon.matching(span.of(m_words), match);
    if (depth >= deepestQualifier || span.size() > longestQualifiedPhrase)
        return found;
    for (int i = span.begin + 1; i + 1 < span.end && found.isEmpty(); ++i) {
        if (relationAt(m_state, m_words, i).second > 0)
            found =
                placedAs({i, span.end}, m_lexicon.matching(Span{span.begin, i}.of(m_words), match), depth);
    }
    return found;
}

/// Those of `ids` of which a phrase such as "on the table" is true.
QStringList NounFinder::placedAs(Span qualifier, const QStringList& ids, int depth) const
{
    const auto [relation, length] = relationAt(m_state, m_words, qualifier.begin);
    const Span holder{qualifier.begin + length, qualifier.end};
    if (ids.isEmpty() || holder.isEmpty())
        return {};
    const QStringList holders = holder.size() == 1 && Pronouns::isPronoun(m_words[holder.begin])
                                    ? m_pronouns.meaning(m_state, m_words[holder.begin], {}, {})
                                    : candidates(holder, Match::Singular, depth + 1);
    const bool isFloor = holders.isEmpty() && isOneOf(m_words[holder.end - 1], u"floor ground");
    QStringList found;
    for (const Id& id : ids) {
        const Placement placement = m_state.placement(id);
        if (isFloor ? placement.location == here(m_state)
                    : placement.relation == relation && holders.contains(placement.location))
            found << id;
    }
    return found;
}

Doubt NounFinder::notFound(Span span, const Role& role) const
{
    Doubt doubt{.reply = u"no-such-thing"_s, .span = span};
    Span shown = span;
    if (shown.size() > 1 && isArticle(m_words[shown.begin]))
        ++shown.begin;
    doubt.word = shown.of(m_words).join(u' ');
    if (role.verb == u"go-to")
        doubt.reply = u"no-such-place"_s;
    else if (!isLit(m_state, here(m_state)))
        doubt.reply = u"no-such-thing-dark"_s;

    for (int i = shown.begin; i < span.end; ++i) {
        const QString& word = m_words[i];
        const bool qualifies = i + 1 < span.end && relationAt(m_state, m_words, i).second > 0;
        if (isArticle(word) || word == u"my" || qualifies || m_lexicon.knows(word))
            continue;
        doubt.span = {i, i + 1};
        doubt.suggestion = closestWord(word, m_lexicon.allWords());
        const Words before = Span{shown.begin, i}.of(m_words);
        const QStringList named = m_lexicon.matching(before);
        if (std::any_of(named.begin(), named.end(),
                        [&](const Id& id) { return m_lexicon.naming(id).heads.contains(before.last()); })) {
            doubt.reply = u"unknown-word"_s;
            doubt.word = word;
        }
        break;
    }
    return doubt;
}

} // namespace ws::parser
