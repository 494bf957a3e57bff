#include "core/parser/reader.h"

#include "core/files/limits.h"
#include "core/parser/game_commands.h"
#include "core/sim/clock.h"
#include "core/sim/naming.h"
#include "core/sim/scope.h"

#include <algorithm>

namespace ws::parser {
namespace {

constexpr int longestCommand = 120;

/// Settles the verbs that depend on their noun.
Action settled(const State& state, Action action)
{
    if (action.verb == u"remove") {
        const Placement placement = state.placement(action.noun);
        action.verb = placement.location == state.player() ? u"unwear"_s : u"take"_s;
    } else if (action.verb == u"switch") {
        action.verb = state.flag(action.noun, u"active") ? u"switch-off"_s : u"switch-on"_s;
    } else if (action.verb == u"search") {
        action.verb = u"look"_s;
        action.way = relationsHeldBy(state, action.noun).value(0, u"in"_s);
    } else if (action.verb == u"show") {
        return {.verb = u"ask"_s,
                .noun = action.second,
                .second = action.noun,
                .topic = nameWords(shownName(state, action.noun)).join(u' ')};
    } else if (action.verb == u"go" && !action.noun.isEmpty() &&
               (action.noun == here(state) || !canSee(state, action.noun))) {
        action.verb = u"go-to"_s;
    } else if (action.verb == u"where-is" && action.noun == state.player()) {
        return {.verb = u"look"_s};
    }
    return action;
}

/// Where the player was before coming here, as far back as the journal goes.
Id previousPlace(const State& state)
{
    const Id now = here(state);
    for (auto change = state.journal().rbegin(); change != state.journal().rend(); ++change) {
        if (change->id != state.player() || change->name != u"location")
            continue;
        const Id place = state.placeOf(change->oldPlacement ? change->oldPlacement->location
                                                            : state.definition().location(change->id));
        if (place != now)
            return place;
    }
    return {};
}

QStringList waysOut(const State& state)
{
    QStringList ways;
    for (const Direction& direction : directions())
        ways << direction.name;
    for (const Exit& exit : exitsOf(state, here(state)))
        ways << exit.way;
    return ways;
}

/// The reading that got further, or else that made sense of more words: in "pick the foo up", it is "foo"
/// that cannot be seen, not "foo up".
bool isMoreTelling(const Doubt& fault, const Doubt& other)
{
    if (fault.span.begin != other.span.begin)
        return fault.span.begin > other.span.begin;
    return fault.reply == other.reply && fault.word.size() < other.word.size();
}

/// The pattern that the player most likely had in mind, to show as an example.
const Pattern& nearestPattern(const std::vector<Pattern>& patterns, const Words& words)
{
    return *std::ranges::max_element(patterns, {}, [&](const Pattern& pattern) {
        if (pattern.tail.empty())
            return 0;
        return pattern.tail.front().words.contains(words.value(pattern.head.size())) ? 2 : 1;
    });
}

/// By its whole name, since an "apple" that is gone is not the Apple Store.
bool namesThisPlace(const State& state, const Words& phrase)
{
    const Words name = nameWords(phrase);
    return !name.isEmpty() &&
           (name == nameWords(shownName(state, here(state))) ||
            isOneOf(name.join(u'-'), u"room here place this-room this-place surroundings"));
}

/// Players of other games try these, and a guess at a slip ("eat" for "east") would only mislead them.
bool isCustomaryVerb(const QString& word)
{
    return isOneOf(word,
                   u"answer attack blow break brief burn buy clean cut dance dig drink eat empty feel fight "
                   u"fill hint hit hug jump kick kill kiss knock lie listen load pour pray restore rub say "
                   u"sell shout sing sit sleep smell sniff stand swim taste think touch verbose wake wave");
}

} // namespace

Reader::Reader(const State& state, const Pronouns& pronouns) : m_state(state), m_pronouns(pronouns) {}

const Lexicon& Reader::inScope() const
{
    if (!m_inScope)
        m_inScope.emplace(m_state, scope(m_state) << m_state.player());
    return *m_inScope;
}

const Lexicon& Reader::destinations() const
{
    if (!m_destinations) {
        QStringList ids = inScope().ids();
        for (const Id& place : m_state.definition().places()) {
            if (m_state.flag(place, u"visited"))
                ids << place;
        }
        m_destinations.emplace(m_state, ids);
    }
    return *m_destinations;
}

bool Reader::startsCommand(const Words& words) const
{
    return !words.isEmpty() &&
           (gameCommandWords().contains(words.first()) || !wayIn(m_state, words.mid(0, 1)).isEmpty() ||
            !patternsFor(m_state.definition().vocabulary(), words).empty());
}

int Reader::commandLength(const Words& words) const
{
    int end = 0;
    while (end < words.size() && !endsCommand(words[end]))
        ++end;
    // "take hat and go east" is two commands, but "take hat and north key" is one.
    for (int i = 1; i < std::min(end, longestCommand); ++i) {
        if (!joinsList(words[i]))
            continue;
        if (std::all_of(words.begin() + i, words.begin() + end,
                        [](const QString& word) { return joinsList(word); }))
            return i;
        const Words next = words.mid(i + 1, std::min(end - i - 1, longestCommand));
        const auto item =
            std::find_if(next.begin(), next.end(), [](const QString& word) { return joinsList(word); });
        if (startsCommand(next) && startsCommand(words) &&
            inScope().matching(Words(next.begin(), item)).isEmpty())
            return i;
    }
    return end;
}

OrDoubt<Command> Reader::read(const Words& words) const
{
    if (words.size() > longestCommand)
        return Doubt{.reply = u"too-long"_s};
    if (const QString way = wayIn(m_state, words); !way.isEmpty())
        return Command{{{.verb = u"go"_s, .way = way}}};
    const std::vector<Pattern> patterns = patternsFor(m_state.definition().vocabulary(), words);
    if (patterns.empty())
        return readWithoutVerb(words);

    std::optional<Doubt> fault;
    for (const bool whole : {true, false}) {
        const bool keepsFault = fault.has_value();
        for (const Pattern& pattern : patterns) {
            for (const Binding& binding : bindingsOf(m_state, pattern, words)) {
                if (binding.missing.has_value() == whole)
                    continue;
                auto built = build(pattern, binding, words);
                const auto* doubt = std::get_if<Doubt>(&built);
                if (!doubt || doubt->kind != Doubt::Kind::Fault)
                    return built;
                if (!keepsFault && !doubt->reply.isEmpty() && (!fault || isMoreTelling(*doubt, *fault)))
                    fault = *doubt;
            }
        }
    }

    // Only now, so that a thing with the place's name comes first.
    const auto examinesPlace = [&](const Pattern& pattern) {
        return pattern.verb == u"examine" && namesThisPlace(m_state, words.mid(pattern.head.size()));
    };
    if (std::ranges::any_of(patterns, examinesPlace))
        return Command{{{.verb = u"look"_s}}};

    const Pattern& first = patterns.front();
    if (first.verb == u"go" && first.head.first() != u"enter" && words.size() == first.head.size() + 1) {
        // Rules may know ways that no exit has.
        const QString near = closestWord(words.last(), waysOut(m_state));
        if (near.isEmpty() && (!fault || fault->suggestion.isEmpty()))
            return Command{{{.verb = u"go"_s, .way = words.last()}}};
        if (!near.isEmpty()) {
            const int last = words.size() - 1;
            return Doubt{.reply = u"unknown-word"_s,
                         .word = words.last(),
                         .span = {last, last + 1},
                         .suggestion = near};
        }
    }
    return fault.value_or(
        Doubt{.reply = u"no-sentence"_s, .word = exampleOf(nearestPattern(patterns, words))});
}

OrDoubt<Command> Reader::readWithoutVerb(const Words& words) const
{
    const int comma = words.indexOf(u",");
    const Words name = words.mid(0, comma);
    const QStringList named = inScope().closest(inScope().matching(name), name);
    if (comma > 0 && named.size() == 1 && m_state.kind(named.first()) == Kind::Npc) {
        if (isOneOf(words.value(comma + 1), u"hello hi greetings"))
            return Command{{{.verb = u"talk"_s, .noun = named.first()}}};
        return Doubt{.reply = u"no-orders"_s, .noun = named.first()};
    }
    if (named.size() == 1)
        return Doubt{.reply = u"no-verb"_s, .noun = named.first()};
    if (isOneOf(words.first(), u"how no please sorry thanks what when where who why yes"))
        return Doubt{.reply = u"no-command"_s};
    if (isCustomaryVerb(words.first()))
        return Doubt{.reply = u"needless-verb"_s, .word = words.first(), .span = {0, 1}};
    QStringList known = verbWords(m_state.definition().vocabulary()) + waysOut(m_state) + gameCommandWords();
    known.removeIf([&](const QString& word) { return word.size() < 2 || word == words.first(); });
    return Doubt{.reply = u"unknown-verb"_s,
                 .word = words.first(),
                 .span = {0, 1},
                 .suggestion = closestWord(words.first(), known)};
}

OrDoubt<Command> Reader::build(const Pattern& pattern, const Binding& binding, const Words& words) const
{
    if (pattern.verb == u"go-back" && !pattern.isAuthors) {
        const Id place = previousPlace(m_state);
        if (place.isEmpty() || binding.missing)
            return Doubt();
        return Command{{{.verb = u"go-to"_s, .noun = place}}};
    }
    Action action{.verb = pattern.verb, .way = binding.way};
    QStringList assumed;
    std::optional<Doubt> doubt;
    // Slots are read from the last, so that the doubt that is kept is the first; but no question is asked
    // about a command that has a fault.
    const auto find = [&](Span span, const Role& role, Element::Kind kind) -> Nouns {
        if (span.isEmpty())
            return {};
        const Lexicon& lexicon = kind == Element::Kind::Destination ? destinations() : inScope();
        auto found = NounFinder(m_state, lexicon, m_pronouns, words).find(span, role);
        if (const auto* nouns = std::get_if<Nouns>(&found)) {
            if (nouns->assumed || (nouns->several && nouns->ids.size() == 1))
                assumed.prepend(theName(m_state, nouns->ids.first()));
            if (kind == Element::Kind::Nouns || nouns->ids.size() == 1)
                return *nouns;
            found = Doubt{.reply = u"one-at-a-time"_s, .span = span};
        }
        if (!doubt || doubt->kind != Doubt::Kind::Fault || std::get<Doubt>(found).kind == Doubt::Kind::Fault)
            doubt = std::get<Doubt>(found);
        return {};
    };

    find(binding.tool, {u"unbolt"_s, true}, Element::Kind::Tool);
    action.second =
        find(binding.second, {pattern.verb, true, binding.way}, Element::Kind::Second).ids.value(0);
    if (binding.secondIsPerson) {
        const QStringList people = doubt ? doubt->candidates : QStringList{action.second};
        if (people.isEmpty() || !isCharacter(m_state.kind(people.first())))
            return Doubt();
    }
    const Role role{pattern.verb, false, binding.way, action.second};
    Nouns nouns = find(binding.noun, role, binding.nounKind);
    if (doubt)
        return *doubt;

    const bool lacksNoun = binding.missing == Element::Kind::Nouns || binding.missing == Element::Kind::Noun;
    if (binding.missing == Element::Kind::Second && isOneOf(pattern.verb, u"give show")) {
        action.second = onlyLikely({pattern.verb, true});
        if (action.second.isEmpty())
            return askForMissing(pattern, binding, words, nouns);
        assumed << u"to "_s + theName(m_state, action.second);
    } else if ((lacksNoun && pattern.tail.size() <= 2 && binding.second.isEmpty()) ||
               (pattern.verb == u"ask" && binding.noun.isEmpty() && !binding.missing)) {
        const Id only = onlyLikely(role);
        if (only.isEmpty())
            return askForMissing(pattern, binding, words, nouns);
        nouns.ids = {only};
        assumed << theName(m_state, only);
    } else if (binding.missing) {
        return askForMissing(pattern, binding, words, nouns);
    }

    auto finished = finish(pattern, binding, words, action, nouns);
    if (auto* command = std::get_if<Command>(&finished))
        command->assumed = assumed.join(u", ");
    return finished;
}

OrDoubt<Command> Reader::finish(const Pattern& pattern, const Binding& binding, const Words& words,
                                Action action, const Nouns& nouns) const
{
    const VerbInfo* verb = m_state.definition().vocabulary().verb(pattern.verb);
    const bool isAdded = pattern.isAuthors && verb && !verb->builtIn;
    if (binding.numbers.size() == 2) {
        action.tile = QPoint(std::clamp(binding.numbers[0], -limits::coordinate, limits::coordinate),
                             std::clamp(binding.numbers[1], -limits::coordinate, limits::coordinate));
    } else if (!binding.numbers.isEmpty()) {
        const int unit = action.verb == u"wait-hours" ? 60 : 1;
        const int most = action.verb == u"step" ? limits::mapSide : limits::minutesAtOnce / unit;
        if (binding.numbers[0] < 1 || binding.numbers[0] > most)
            return Doubt{
                .reply = u"bad-number"_s, .word = QString::number(most), .span = {longestCommand, 0}};
        action.count = binding.numbers[0] * unit;
        if (unit > 1)
            action.verb = u"wait"_s;
    } else if (binding.minuteOfDay) {
        action.count = minutesUntil(m_state, *binding.minuteOfDay);
    }
    if (!binding.topic.isEmpty()) {
        Words topic = binding.topic.of(words);
        action.second = thingInTopic(topic, nouns.ids.value(0));
        topic.removeIf([&](const QString& word) {
            return word == u"," || (isArticle(word) && binding.topic.size() > 1);
        });
        action.topic = topic.join(u' ');
    }

    Command command{.several = nouns.several};
    for (const Id& id : nouns.ids.isEmpty() ? QStringList{Id()} : nouns.ids) {
        action.noun = id;
        command.actions.push_back(isAdded ? action : settled(m_state, action));
    }
    return command;
}

Id Reader::onlyLikely(const Role& role) const
{
    QStringList likely = inScope().ids();
    likely.removeIf([&](const Id& id) { return fitOf(m_state, role, id) != Fit::Likely; });
    if (likely.size() > 1)
        likely.removeIf([&](const Id& id) { return distanceTo(m_state, id) > 1; });
    return likely.size() == 1 ? likely.first() : Id();
}

/// One may ask about what is out of sight, so the things that `ask` rules name count too.
Id Reader::thingInTopic(const Words& topic, const Id& person) const
{
    if (topic.size() == 1 && Pronouns::isPronoun(topic.first())) {
        if (topic.first() == u"him" || topic.first() == u"her")
            return person;
        const Id meant = m_pronouns.meaning(m_state, topic.first(), {u"give"_s}, {}).value(0);
        return m_state.exists(meant) ? meant : Id();
    }
    if (topic.size() == 1 && isOneOf(topic.first(), u"himself herself itself themselves"))
        return person;
    QStringList ruled;
    for (const Id& owner : {person, here(m_state), gameId}) {
        for (const QString& prefix : {u"on.ask."_s, u"after.ask."_s}) {
            for (const QString& name : m_state.names(owner, prefix))
                ruled << name.mid(prefix.size());
        }
    }
    ruled.removeIf([&](const Id& id) { return !m_state.exists(id); });
    const Id literal = nameWords(topic).join(u'-');
    const Lexicon lexicon(m_state, ruled + inScope().ids());
    const QStringList named = lexicon.closest(lexicon.matching(topic), topic);
    if (!named.isEmpty())
        return named.first();
    return m_state.exists(literal) && literal != gameId
               ? literal
               : lexicon.matching(topic, Lexicon::Match::Plural).value(0);
}

} // namespace ws::parser
