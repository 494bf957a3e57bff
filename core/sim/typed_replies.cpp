#include "core/sim/replies.h"

namespace ws {

std::vector<StockReply> typedPlayReplies()
{
    return {
        {u"no-command"_s, QT_TRANSLATE_NOOP("ws::Tr", "Type a command, such as \"look\" or \"help\".")},
        {u"too-long"_s, QT_TRANSLATE_NOOP("ws::Tr", "That is too long for one command.")},
        {u"unknown-verb"_s, QT_TRANSLATE_NOOP("ws::Tr", "I don't know the verb \"{way}\".")},
        {u"needless-verb"_s,
         QT_TRANSLATE_NOOP(
             "ws::Tr",
             "This game has no use for the verb \"{way}\". Type \"help\" for those that it knows.")},
        {u"unknown-word"_s, QT_TRANSLATE_NOOP("ws::Tr", "I don't understand the word \"{way}\" there.")},
        {u"did-you-mean"_s, QT_TRANSLATE_NOOP("ws::Tr", "Did you mean \"{way}\"?")},
        {u"no-verb"_s, QT_TRANSLATE_NOOP("ws::Tr", "Say what to do with {noun.the-name}.")},
        {u"no-sentence"_s,
         QT_TRANSLATE_NOOP("ws::Tr", "I understood the verb, but not the rest. Try \"{way}\".")},
        {u"no-orders"_s,
         QT_TRANSLATE_NOOP("ws::Tr", "You can talk to {noun.the-name}, but not give orders.")},
        {u"no-such-thing"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't see any \"{way}\" here.")},
        {u"no-such-thing-dark"_s, QT_TRANSLATE_NOOP("ws::Tr", "It is too dark to find any \"{way}\".")},
        {u"no-such-thing-there"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't see any \"{way}\" there.")},
        {u"no-such-place"_s,
         QT_TRANSLATE_NOOP("ws::Tr", "You can't see any \"{way}\" here, and have been to no such place.")},
        {u"pronoun-unknown"_s, QT_TRANSLATE_NOOP("ws::Tr", "I'm not sure what \"{way}\" refers to.")},
        {u"pronoun-gone"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't see {noun.the-name} now.")},
        {u"nothing-for-all"_s, QT_TRANSLATE_NOOP("ws::Tr", "There is nothing to {way}.")},
        {u"too-few"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can see only {way} of those.")},
        {u"one-at-a-time"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can do that with only one thing at a time.")},
        {u"bad-number"_s, QT_TRANSLATE_NOOP("ws::Tr", "That needs a number from 1 to {way}.")},
        {u"which"_s, QT_TRANSLATE_NOOP("ws::Tr", "Which do you mean: {way}?")},
        {u"what"_s, QT_TRANSLATE_NOOP("ws::Tr", "What do you want to {way}?")},
        {u"whom"_s, QT_TRANSLATE_NOOP("ws::Tr", "Whom do you want to {way}?")},
        {u"where"_s, QT_TRANSLATE_NOOP("ws::Tr", "Where do you want to {way}?")},
        {u"assumed"_s, QT_TRANSLATE_NOOP("ws::Tr", "({way})")},
        {u"no-menu"_s, QT_TRANSLATE_NOOP("ws::Tr", "There is nothing to choose from just now.")},
        {u"unclear-choice"_s,
         QT_TRANSLATE_NOOP("ws::Tr",
                           "Choose by a number from 1 to {way}, or by words that only one choice has.")},
        {u"nothing-to-repeat"_s, QT_TRANSLATE_NOOP("ws::Tr", "There is no command to repeat.")},
        {u"nothing-to-correct"_s, QT_TRANSLATE_NOOP("ws::Tr", "There is no word to correct.")},
        {u"nothing-to-undo"_s, QT_TRANSLATE_NOOP("ws::Tr", "There is nothing to undo.")},
        {u"undone"_s, QT_TRANSLATE_NOOP("ws::Tr", "Undone.")},
        {u"tell-score"_s, QT_TRANSLATE_NOOP("ws::Tr", "Your score is {game.score}.")},
        {u"tell-time"_s, QT_TRANSLATE_NOOP("ws::Tr", "It is {game.time} on day {game.day}.")},
        {u"tell-where"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} {way}.")},
        {u"tell-exits"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can go {way}.")},
        {u"tell-no-exits"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can see no way out.")},
        {u"help"_s,
         QT_TRANSLATE_NOOP(
             "ws::Tr",
             "Type what you want to do, such as \"take the lamp\" or \"put all but the key in the bag\".\n"
             "Moving: north (n) and the other directions, up, down, in, out, go to PLACE, exits. "
             "On a map, also step north 3.\n"
             "Looking: look (l), examine (x), read, look in, look under, where is, inventory (i).\n"
             "Things: take, drop, put, open, close, lock, unlock, wear, take off, switch on, switch off, "
             "tie, untie, bolt, unbolt, push, pull, use.\n"
             "People: talk to, ask about, show, give. Pick from a menu by its number.\n"
             "The game: wait (z), again (g), oops WORD, undo, score, time, save, restore, restart, quit.")},
    };
}

} // namespace ws
