#include "core/parser/grammar.h"

#include "core/sim/scope.h"

#include <algorithm>

namespace ws::parser {
namespace {

/// Any of `heads` may be followed by any of `tails`. Both are separated by commas.
struct GrammarRow {
    const char* verb;
    const char* heads;
    const char* tails;
    const char* way = "";
    /// Whose added words are heads of this row too, if not its own verb's. Only a verb's first row has those.
    const char* borrows = "";
};

constexpr GrammarRow grammarRows[] = {
    {"go", "go, walk, run, head, travel", "WAY, through/into/in/up/down NOUN"},
    {"go-back", "go, walk, run, head", "back"},
    {"go-back", "return", ""},
    {"step", "step, go, walk, run, move", "WAY NUMBER, NUMBER WAY, NUMBER steps/tiles WAY"},
    {"step", "step", "WAY"},
    {"go-to", "go, walk, run, head, travel, return",
     "to NUMBER NUMBER, to NUMBER COMMA NUMBER, to/towards DESTINATION, back to DESTINATION", "", "go"},
    {"go", "go, walk, run, head, travel", "to WAY, DESTINATION", "", "go"},
    {"go-to", "approach, visit, goto", "DESTINATION"},
    {"go", "enter, get in, get into, get on, get onto, step through, step on, step into", "DESTINATION, WAY"},
    {"go", "move, climb", "WAY"},
    {"go", "enter, get in", "", "in"},
    {"go", "exit, leave, get out", "", "out"},
    {"go", "climb, ascend", "", "up"},
    {"go", "descend", "", "down"},
    {"look", "look, l", ", around/round, RELATION NOUN, WAY, to WAY"},
    {"examine", "examine, x, inspect, describe, check, study, watch, look at, l at", "NOUNS"},
    {"examine", "look, l", "NOUNS, at/through NOUNS, behind/under/beneath/underneath NOUN", "", "look"},
    {"examine", "what is, what are, what's, who is, who are, who's", "NOUN"},
    {"look", "where am i", ""},
    {"where-is", "where is, where are, where's, find", "NOUN"},
    {"search", "search", "NOUN"},
    {"read", "read", "NOUNS"},
    {"inventory", "inventory, i, inv, take inventory", ""},
    {"take", "take, get, grab, pick up, carry, hold, pick", "NOUNS, NOUNS up/out, out NOUNS"},
    {"put", "put, place, set, insert, drop, throw, toss, lay, stow", "NOUNS RELATION SECOND"},
    {"drop", "drop, discard, throw, toss, put down, set down, throw away", "NOUNS, NOUNS down/here/away"},
    {"drop", "put, place, set, lay, drop, throw",
     "NOUNS down, NOUNS on/onto floor/ground, NOUNS on/onto the floor/ground", "", "put"},
    {"wear", "wear, don, put on", "NOUNS"},
    {"wear", "put", "NOUNS on"},
    {"unwear", "take off, doff, shed, unwear", "NOUNS"},
    {"unwear", "take", "NOUNS off"},
    {"remove", "remove", "NOUNS"},
    {"open", "open, unwrap, uncover", "NOUNS, up NOUNS, NOUNS up"},
    {"close", "close, shut", "NOUNS, up NOUNS, NOUNS up"},
    {"lock", "lock", "NOUNS, NOUNS with/using SECOND"},
    {"unlock", "unlock", "NOUNS, NOUNS with/using SECOND"},
    {"unlock", "open", "NOUN with/using SECOND"},
    {"tie", "tie, fasten, attach, knot", "NOUNS to/on/onto/around/round SECOND"},
    {"untie", "untie, unfasten, detach", "NOUNS"},
    {"bolt", "bolt, screw", "NOUNS to/on/onto SECOND, NOUNS to/on/onto SECOND with/using TOOL"},
    {"unbolt", "unbolt, unscrew", "NOUNS, NOUNS with/using SECOND"},
    {"switch-on", "switch on, turn on, switch-on, light, activate", "NOUNS"},
    {"switch-on", "switch, turn", "NOUNS on"},
    {"switch-off", "switch off, turn off, switch-off, extinguish, deactivate, put out, blow out", "NOUNS"},
    {"switch-off", "switch, turn", "NOUNS off"},
    {"switch", "switch, toggle, flip", "NOUNS"},
    {"give", "give, offer, hand, feed, pay", "NOUNS to SECOND, PERSON NOUNS"},
    {"give", "throw, toss", "NOUNS to SECOND"},
    {"show", "show", "NOUN to SECOND, PERSON NOUN"},
    {"talk", "talk, speak, chat", "to/with NOUN, NOUN"},
    {"talk", "greet, hello, hi", "NOUN"},
    {"talk", "say hello, say hi", "to NOUN"},
    {"ask", "ask, tell, question", "NOUN about/for TOPIC, about/for TOPIC"},
    {"ask", "talk, speak, chat", "to/with NOUN about TOPIC", "", "talk"},
    {"use", "use, operate", "NOUN, NOUN PREPOSITION SECOND"},
    {"use", "throw, toss, hurl", "NOUN at/against SECOND", "at"},
    {"push", "push, press, shove, move", "NOUN, NOUN WAY, NOUN to WAY, on NOUN"},
    {"pull", "pull, drag, tug", "NOUN, on NOUN"},
    {"wait", "wait, z",
     ", NUMBER, for NUMBER, NUMBER minutes/minute/min/mins/turns, for NUMBER minutes/minute/min/mins/turns, "
     "until/till TIME"},
    {"wait-hours", "wait, z", "NUMBER hours/hour, for NUMBER hours/hour", "", "wait"},
};

constexpr const char* addedVerbTails = ", NOUNS, NOUNS PREPOSITION SECOND, PREPOSITION NOUN";

Element elementOf(const QString& word)
{
    using Kind = Element::Kind;
    static const QHash<QString, Kind> kinds = {
        {u"NOUNS"_s, Kind::Nouns},       {u"NOUN"_s, Kind::Noun},
        {u"SECOND"_s, Kind::Second},     {u"DESTINATION"_s, Kind::Destination},
        {u"PERSON"_s, Kind::Person},     {u"TOOL"_s, Kind::Tool},
        {u"RELATION"_s, Kind::Relation}, {u"PREPOSITION"_s, Kind::Preposition},
        {u"WAY"_s, Kind::Way},           {u"TOPIC"_s, Kind::Topic},
        {u"NUMBER"_s, Kind::Number},     {u"TIME"_s, Kind::Time}};
    if (kinds.contains(word))
        return {kinds.value(word), {}};
    return {Kind::Literal, word == u"COMMA" ? Words{u","_s} : word.split(u'/')};
}

void addPatterns(std::vector<Pattern>& patterns, Pattern pattern, const char* tails)
{
    for (const QString& tail : QString::fromLatin1(tails).split(u',')) {
        pattern.tail.clear();
        for (const QString& word : tail.split(u' ', Qt::SkipEmptyParts))
            pattern.tail.push_back(elementOf(word));
        patterns.push_back(pattern);
    }
}

const std::vector<Pattern>& builtInPatterns()
{
    static const std::vector<Pattern> all = [] {
        std::vector<Pattern> patterns;
        for (const GrammarRow& row : grammarRows) {
            for (const QString& head : splitList(QString::fromLatin1(row.heads))) {
                addPatterns(
                    patterns,
                    {QString::fromLatin1(row.verb), head.split(u' '), {}, QString::fromLatin1(row.way)},
                    row.tails);
            }
        }
        return patterns;
    }();
    return all;
}

std::vector<Words> authorsHeads(const VerbInfo& verb)
{
    std::vector<Words> heads;
    for (const QString& words : verb.words)
        heads.push_back(splitWords(words));
    if (!verb.builtIn) {
        heads.push_back({verb.id});
        heads.push_back(verb.id.split(u'-', Qt::SkipEmptyParts));
    }
    std::erase(heads, Words());
    return heads;
}

void addAuthorsPatterns(std::vector<Pattern>& patterns, const VerbInfo& verb, const Words& head)
{
    if (!verb.builtIn) {
        addPatterns(patterns, {verb.id, head, {}, {}, true}, addedVerbTails);
        return;
    }
    bool isFirst = true;
    for (const GrammarRow& row : grammarRows) {
        const bool isOwn = verb.id == QLatin1String(row.verb) && std::exchange(isFirst, false);
        if (isOwn || verb.id == QLatin1String(row.borrows))
            addPatterns(patterns, {QString::fromLatin1(row.verb), head, {}, {}, true}, row.tails);
    }
}

bool startsWithWords(const Words& words, int index, const Words& start)
{
    return index + start.size() <= words.size() &&
           std::equal(start.begin(), start.end(), words.begin() + index);
}

} // namespace

std::vector<Pattern> patternsFor(const Vocabulary& vocabulary, const Words& words)
{
    std::vector<Pattern> found;
    for (const VerbInfo& verb : vocabulary.verbs()) {
        for (const Words& head : authorsHeads(verb)) {
            if (startsWithWords(words, 0, head))
                addAuthorsPatterns(found, verb, head);
        }
    }
    for (const Pattern& pattern : builtInPatterns()) {
        if (startsWithWords(words, 0, pattern.head))
            found.push_back(pattern);
    }
    std::multimap<qsizetype, Pattern> byLength;
    for (Pattern& pattern : found)
        byLength.emplace(-pattern.head.size(), pattern);
    found.clear();
    for (auto& [length, pattern] : byLength)
        found.push_back(std::move(pattern));
    return found;
}

QStringList verbWords(const Vocabulary& vocabulary)
{
    QStringList words;
    for (const VerbInfo& verb : vocabulary.verbs()) {
        for (const Words& head : authorsHeads(verb))
            words << head.first();
    }
    for (const Pattern& pattern : builtInPatterns())
        words << pattern.head.first();
    words.removeDuplicates();
    return words;
}

QString verbPhrase(const QString& verb)
{
    if (verb == u"where-is")
        return u"find"_s;
    return verb == u"unwear" ? u"take off"_s : QString(verb).replace(u'-', u' ');
}

QString relationPhrase(const State& state, const Id& relation)
{
    if (relation == u"tied" || relation == u"bolted")
        return relation + u" to"_s;
    const RelationInfo* info = state.definition().vocabulary().relation(relation);
    return info ? info->words.value(0, relation) : relation;
}

QString exampleOf(const Pattern& pattern)
{
    Words words = pattern.head;
    for (const Element& element : pattern.tail) {
        switch (element.kind) {
        case Element::Kind::Literal:
            words << element.words.first();
            break;
        case Element::Kind::Relation:
            words << u"in"_s;
            break;
        case Element::Kind::Preposition:
            words << u"with"_s;
            break;
        case Element::Kind::Way:
            words << u"north"_s;
            break;
        case Element::Kind::Number:
            words << u"3"_s;
            break;
        case Element::Kind::Time:
            words << u"18:00"_s;
            break;
        default:
            words << u"something"_s;
        }
    }
    return words.join(u' ');
}

std::pair<Id, int> relationAt(const State& state, const Words& words, int index)
{
    const Vocabulary& vocabulary = state.definition().vocabulary();
    constexpr int longestRelation = 4;
    for (int length = std::min<int>(longestRelation, words.size() - index); length > 0; --length) {
        if (const RelationInfo* relation = vocabulary.relation(words.mid(index, length).join(u' '))) {
            const bool hasMore = relation->id == u"in" && isOneOf(words.value(index + length), u"of to");
            return {relation->id, length + (hasMore ? 1 : 0)};
        }
    }
    if (isOneOf(words.value(index), u"into within"))
        return {u"in"_s, 1};
    if (isOneOf(words.value(index), u"onto upon atop"))
        return {u"on"_s, 1};
    return {};
}

std::pair<QString, int> prepositionAt(const State& state, const Words& words, int index)
{
    if (const auto relation = relationAt(state, words, index); relation.second > 0)
        return relation;
    const QString word = words.value(index);
    if (word == u"using")
        return {u"with"_s, 1};
    if (isOneOf(word,
                u"with to at from for under over through about off against behind across around by up down "
                u"beneath beside near towards along past out"))
        return {word, word == u"out" && words.value(index + 1) == u"of" ? 2 : 1};
    return {};
}

QString wayIn(const State& state, Words words)
{
    if (words.size() > 1 && words.first() == u"the")
        words.removeFirst();
    const QString word = words.join(u'-');
    if (const Direction* direction = findDirection(word))
        return direction->name;
    const Id place = here(state);
    if (!state.get(place, u"exit."_s + word).isEmpty())
        return word;
    for (const Id& owner : {gameId, place}) {
        if (!state.get(owner, u"on.go."_s + word).isEmpty() && !state.exists(word))
            return word;
    }
    static const QHash<QString, QString> others = {{u"inside"_s, u"in"_s},
                                                   {u"outside"_s, u"out"_s},
                                                   {u"upstairs"_s, u"up"_s},
                                                   {u"downstairs"_s, u"down"_s}};
    return others.value(word);
}

} // namespace ws::parser
