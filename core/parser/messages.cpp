#include "core/parser/messages.h"

#include <algorithm>

namespace ws::parser {

const std::vector<Message>& messages()
{
    static const std::vector<Message> all = {
        {"no-command", "Type a command, such as \"look\" or \"help\"."},
        {"too-long", "That is too long for one command."},
        {"unknown-verb", "I don't know the verb \"{word}\"."},
        {"unknown-word", "I don't understand the word \"{word}\" there."},
        {"did-you-mean", "Did you mean \"{word}\"?"},
        {"no-verb", "Say what to do with {noun.the-name}."},
        {"no-sentence", "I understood the verb, but not the rest. Try \"{word}\"."},
        {"no-orders", "You can talk to {noun.the-name}, but not give orders."},
        {"no-such-thing", "You can't see any \"{word}\" here."},
        {"no-such-thing-dark", "It is too dark to find any \"{word}\"."},
        {"no-such-thing-there", "You can't see any \"{word}\" there."},
        {"no-such-place", "You can't see any \"{word}\" here, and have been to no such place."},
        {"pronoun-unknown", "I'm not sure what \"{word}\" refers to."},
        {"pronoun-gone", "You can't see {noun.the-name} now."},
        {"nothing-for-all", "There is nothing to {word}."},
        {"too-few", "You can see only {word} of those."},
        {"one-at-a-time", "You can do that with only one thing at a time."},
        {"bad-number", "That needs a number from 1 to {word}."},
        {"which", "Which do you mean: {word}?"},
        {"what", "What do you want to {word}?"},
        {"whom", "Whom do you want to {word}?"},
        {"where", "Where do you want to {word}?"},
        {"assumed", "({word})"},
        {"no-menu", "There is nothing to choose from just now."},
        {"no-such-choice", "Choose by a number from 1 to {word}, or by words that only one choice has."},
        {"nothing-to-repeat", "There is no command to repeat."},
        {"nothing-to-correct", "There is no word to correct."},
        {"nothing-to-undo", "There is nothing to undo."},
        {"undone", "Undone."},
        {"game-over", "The game is over. You can undo, restart or quit."},
        {"tell-score", "Your score is {game.score}."},
        {"tell-time", "It is {game.time} on day {game.day}."},
        {"tell-exits", "You can go {word}."},
        {"tell-no-exits", "You can see no way out."},
        {"help",
         "Type what you want to do, such as \"take the lamp\" or \"put all but the key in the bag\".\n"
         "Moving: north (n) and the other directions, up, down, in, out, go to PLACE, exits. "
         "On a map, also step north 3.\n"
         "Looking: look (l), examine (x), read, look in, look under, inventory (i).\n"
         "Things: take, drop, put, open, close, lock, unlock, wear, take off, switch on, switch off, "
         "tie, untie, bolt, unbolt, push, pull, use.\n"
         "People: talk to, ask about, give. Pick from a menu by its number.\n"
         "The game: wait (z), again (g), oops WORD, undo, score, time, save, restart, quit."},
    };
    return all;
}

QString message(const Game& game, const QString& name, const QString& word, const Id& noun)
{
    QString text = game.state().get(gameId, u"reply."_s + name);
    if (text.isEmpty()) {
        const auto stock = std::find_if(messages().begin(), messages().end(), [&](const Message& each) {
            return name == QLatin1String(each.name);
        });
        Q_ASSERT(stock != messages().end());
        text = QString::fromUtf8(stock->text);
    }
    const QString literal = QString(word).replace(u'{', u"{{"_s).replace(u'}', u"}}"_s);
    return game.expand(text.replace(u"{word}"_s, literal), {.self = gameId, .noun = noun});
}

} // namespace ws::parser
