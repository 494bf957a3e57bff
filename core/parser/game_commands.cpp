#include "core/parser/game_commands.h"

#include "core/parser/grammar.h"
#include "core/sim/describe.h"
#include "core/sim/naming.h"
#include "core/sim/replies.h"
#include "core/sim/scope.h"

#include <algorithm>

namespace ws::parser {
namespace {

QString exitsReport(const Game& game)
{
    const State& state = game.state();
    QStringList ways;
    for (const Exit& exit : exitsOf(state, here(state))) {
        // A magic word is for the player to find.
        if (exit.place.isEmpty() || !findDirection(exit.way))
            continue;
        const bool isKnown = state.flag(exit.place, u"visited");
        ways << exit.way + (isKnown ? u" (%1)"_s.arg(shownName(state, exit.place)) : QString());
    }
    return message(game, ways.isEmpty() ? u"tell-no-exits"_s : u"tell-exits"_s, joinWords(ways, u"or"_s));
}

QString helpReport(const Game& game)
{
    const QString help = message(game, u"help"_s);
    const bool isAuthors = !game.state().get(gameId, u"reply.help").isEmpty();
    QStringList added;
    for (const VerbInfo& verb : game.state().definition().vocabulary().verbs()) {
        if (!verb.builtIn && !isAuthors)
            added << verb.words.value(0, verbPhrase(verb.id));
    }
    return added.isEmpty() ? help : help + u"\nThis game also knows: "_s + added.join(u", ") + u'.';
}

} // namespace

QString message(const Game& game, const QString& name, const QString& words, const Id& noun)
{
    return replyText(game.state(), name, {.self = gameId, .noun = noun, .way = words});
}

const QStringList& gameCommandWords()
{
    static const QStringList words =
        u"again g oops undo save restore quit q restart score time status exits help choose"_s.split(u' ');
    return words;
}

Interpreter::Request requestIn(const Vocabulary& vocabulary, const Words& words)
{
    using Request = Interpreter::Request;
    if (words.size() > 1 && words.mid(1) != Words{u"game"_s})
        return Request::None;
    if (words.first() == u"save")
        return Request::Save;
    if (isOneOf(words.first(), u"restore load") && patternsFor(vocabulary, words).empty())
        return Request::Restore;
    if (words.first() == u"restart")
        return Request::Restart;
    return isOneOf(words.first(), u"quit q") ? Request::Quit : Request::None;
}

std::optional<QString> reportFor(const Game& game, const Words& words)
{
    const State& state = game.state();
    if (words.size() != 1 || !isOneOf(words.first(), u"score time status exits help") ||
        !patternsFor(state.definition().vocabulary(), words).empty())
        return {};
    const QString& word = words.first();
    if (word == u"help")
        return helpReport(game);
    if (word == u"exits")
        return exitsReport(game);
    if (word != u"status")
        return message(game, u"tell-"_s + word);
    const QString status = game.expand(state.get(gameId, u"status"), {.self = gameId});
    return status.isEmpty() ? message(game, u"tell-time"_s) + u' ' + message(game, u"tell-score"_s) : status;
}

QString whereReport(const Game& game, const Id& thing)
{
    const State& state = game.state();
    const Placement placement = state.placement(thing);
    QStringList parts;
    if (placement.location == state.player()) {
        parts << Tr::tr("with you");
    } else if (!placement.location.isEmpty() && !isPlace(state.kind(placement.location))) {
        const bool isKept = isCharacter(state.kind(placement.location));
        parts << (isKept ? Tr::tr("with") : relationPhrase(state, placement.relation)) + u' ' +
                     theName(state, placement.location);
    }
    const auto from = state.tileIn(state.player(), here(state));
    const auto tile = state.tileIn(thing, here(state));
    if (from && tile && !state.isWithin(thing, state.player()))
        parts << whereabouts(*tile - *from);
    return message(game, u"tell-where"_s, parts.isEmpty() ? Tr::tr("here") : parts.join(u", "), thing);
}

int choiceIn(const QStringList& menu, const Words& words, bool wholeOnly)
{
    const Words wanted = nameWords(words);
    if (wanted.isEmpty())
        return 0;
    QList<int> starting;
    QList<int> holding;
    for (int number = 1; number <= menu.size(); ++number) {
        Words said = splitWords(menu[number - 1]);
        const Words choice = nameWords(said);
        said.removeIf([](const QString& word) { return word == u"."; });
        if (wholeOnly ? said == words : choice == wanted)
            return number;
        if (choice.join(u' ').startsWith(wanted.join(u' ')))
            starting << number;
        if (std::all_of(wanted.begin(), wanted.end(),
                        [&](const QString& word) { return choice.contains(word); }))
            holding << number;
    }
    if (wholeOnly)
        return 0;
    if (holding.size() == 1)
        return holding.first();
    return starting.size() == 1 ? starting.first() : 0;
}

} // namespace ws::parser
