// The Reader's questions, and the answers to them.

#include "core/parser/reader.h"
#include "core/sim/naming.h"
#include "core/sim/scope.h"

#include <algorithm>

namespace ws::parser {
namespace {

constexpr int mostCandidatesListed = 12;

/// What tells a thing from its namesakes.
QString distinction(const State& state, const Naming& naming)
{
    const Placement placement = state.placement(naming.id);
    const Id place = here(state);
    if (!naming.way.isEmpty())
        return u" leading "_s + naming.way;
    if (placement.location == state.player())
        return placement.relation == u"worn" ? u" that you are wearing"_s : u" that you are carrying"_s;
    if (!placement.location.isEmpty() && !isPlace(state.kind(placement.location))) {
        if (isCharacter(state.kind(placement.location)))
            return u" that %1 has"_s.arg(theName(state, placement.location));
        return u' ' + relationPhrase(state, placement.relation) + u' ' + theName(state, placement.location);
    }
    const auto from = state.tileIn(state.player(), place);
    const auto to = state.tileIn(naming.id, place);
    const Direction* direction = from && to ? directionOf(*to - *from) : nullptr;
    return direction ? u" to the "_s + direction->name : QString();
}

} // namespace

QString Reader::listCandidates(const QStringList& ids) const
{
    const QStringList shown = ids.mid(0, mostCandidatesListed);
    const Lexicon lexicon(m_state, shown);
    QStringList entries;
    for (const Id& id : shown) {
        const bool hasNamesake = std::any_of(shown.begin(), shown.end(), [&](const Id& other) {
            return other != id && lexicon.naming(other).name == lexicon.naming(id).name;
        });
        entries << QString::number(entries.size() + 1) + u") "_s + theName(m_state, id) +
                       (hasNamesake ? distinction(m_state, lexicon.naming(id)) : QString());
    }
    if (ids.size() > shown.size())
        entries << u"another"_s;
    return joinWords(entries, u"or"_s);
}

Doubt Reader::askForMissing(const Pattern& pattern, const Binding& binding, const Words& words,
                            const Nouns& nouns) const
{
    const int end = words.size();
    Doubt question{
        .kind = Doubt::Kind::Missing, .reply = u"what"_s, .span = {end, end}, .lead = binding.lead};
    if (!binding.missing) {
        // "ask about the mill": the gap is in the middle.
        const int gap = pattern.head.size();
        question.span = {gap, gap};
    }
    const bool isTopic = binding.missing == Element::Kind::Topic;
    if (binding.missing == Element::Kind::Way || binding.missing == Element::Kind::Destination)
        question.reply = pattern.head.first() == u"enter" ? u"what"_s : u"where"_s;
    else if ((isOneOf(pattern.verb, u"talk ask") && !isTopic) ||
             (isOneOf(pattern.verb, u"give show") && !nouns.ids.isEmpty()))
        question.reply = u"whom"_s;
    question.takesAnyAnswer = isTopic;

    Words said = words.mid(0, question.span.begin);
    if (!binding.noun.isEmpty())
        said = replaced(said, binding.noun,
                        {nouns.ids.size() > 1 ? u"them"_s : theName(m_state, nouns.ids.first())});
    else if (!binding.second.isEmpty())
        said = pattern.head;
    if (said.first().size() == 1)
        said.first() = verbPhrase(pattern.verb);
    if (pattern.verb == u"examine" && said.size() == 2 && said.last() == u"at")
        said.first() = u"look"_s;
    question.word = (said + binding.lead).join(u' ');
    return question;
}

QStringList Reader::chosenBy(const Doubt& question, const Words& reply) const
{
    const QStringList& candidates = question.candidates;
    const Lexicon& lexicon = inScope().contains(candidates.last()) && inScope().contains(candidates.first())
                                 ? inScope()
                                 : destinations();
    Words bare = nameWords(reply);
    if (bare.size() > 1 && bare.last() == u"one")
        bare.removeLast();
    const auto number = bare.size() == 1 ? numberIn(bare.first()) : std::nullopt;
    if (number && *number >= 1 && *number <= candidates.size())
        return {candidates[*number - 1]};

    QStringList named = NounFinder(m_state, lexicon, m_pronouns, reply)
                            .candidates({0, static_cast<int>(reply.size())}, Lexicon::Match::Answer);
    named.removeIf([&](const Id& id) { return !candidates.contains(id); });
    if (!named.isEmpty())
        return lexicon.closest(named, reply);
    if (bare.size() != 1)
        return {};
    if (bare.first() == u"other") {
        QStringList others = candidates;
        others.removeOne(m_pronouns.latestOf(candidates));
        return others.size() == 1 ? others : QStringList();
    }
    const int position = bare.first() == u"last" ? candidates.size() : ordinalIn(bare.first()).value_or(0);
    if (position >= 1 && position <= candidates.size())
        return {candidates[position - 1]};
    return isOneOf(bare.first(), u"any either") ? candidates.mid(0, 1) : QStringList();
}

std::optional<Words> Reader::answer(const Words& command, const Doubt& question, const Words& reply) const
{
    if (question.kind == Doubt::Kind::Missing) {
        const bool hasLead =
            !question.lead.isEmpty() && reply.size() > 1 && prepositionAt(m_state, reply, 0).second > 0;
        const Words amended = replaced(command, question.span, hasLead ? reply : question.lead + reply);
        if (!startsCommand(reply))
            return amended;
        const auto reading = read(amended);
        const auto* doubt = std::get_if<Doubt>(&reading);
        const auto* understood = std::get_if<Command>(&reading);
        // Any word at all would do as a topic or after "go", so there a verb is taken as a verb.
        const bool isLoose = question.takesAnyAnswer ||
                             (understood && understood->actions.front().verb == u"go" &&
                              understood->actions.front().noun.isEmpty() && wayIn(m_state, reply).isEmpty());
        if (isLoose || (doubt && doubt->kind != Doubt::Kind::Which))
            return {};
        return amended;
    }

    QStringList chosen;
    if (meansAll(reply.first()) && (reply.size() == 1 || reply.mid(1) == Words{u"of"_s, u"them"_s})) {
        chosen = question.candidates;
    } else if (const QStringList named = chosenBy(question, reply); named.size() > 1) {
        // Still more than one: the question is asked again about fewer.
        return replaced(command, question.span, nameWords(reply) + question.span.of(command));
    } else if (!named.isEmpty()) {
        chosen = named;
    } else {
        for (const QString& item :
             reply.join(u' ').replace(u" and "_s, u","_s).split(u',', Qt::SkipEmptyParts)) {
            const QStringList one = chosenBy(question, item.split(u' ', Qt::SkipEmptyParts));
            if (one.size() != 1)
                return {};
            chosen += one;
        }
    }
    Words exact;
    for (const Id& id : std::as_const(chosen))
        exact << u","_s << exactWord(id);
    if (exact.isEmpty())
        return {};
    return replaced(command, question.span, exact.mid(1));
}

} // namespace ws::parser
