#pragma once

#include "core/parser/words.h"
#include "core/state/state.h"

namespace ws::parser {

/// One part of a sentence after its verb.
struct Element {
    enum class Kind {
        Literal, ///< One of `words`.
        Nouns,   ///< The noun, or several.
        Noun,
        Destination, ///< The noun, which may also be a visited place.
        Second,
        Person, ///< The second noun, if it is a character.
        Tool,   ///< A third noun, which must be there but is not passed on.
        Relation,
        Preposition,
        Way,
        Topic,
        Number,
        Time,
    };
    Kind kind = Kind::Literal;
    Words words;
};

/// One way to say a verb.
struct Pattern {
    /// A verb's id, or one that the reader turns into a verb: go-back, remove, search, show, switch,
    /// wait-hours. A `where-is` is answered without an action.
    QString verb;
    Words head;
    std::vector<Element> tail;
    QString way; ///< What the words imply, as "leave" implies out.
    bool isAuthors = false;
};

/// The patterns whose head starts these words: the longest head first, and the author's before ours.
std::vector<Pattern> patternsFor(const Vocabulary& vocabulary, const Words& words);
/// Every word that a pattern starts with.
QStringList verbWords(const Vocabulary& vocabulary);
/// The verb as a sentence has it: "switch on", "take off".
QString verbPhrase(const QString& verb);
/// The relation as a sentence has it: "on", "tied to".
QString relationPhrase(const State& state, const Id& relation);
/// The pattern with "something" for its nouns.
QString exampleOf(const Pattern& pattern);

/// The relation whose words start at `index`, and how many they are; 0 if there is none.
std::pair<Id, int> relationAt(const State& state, const Words& words, int index);
/// Likewise for what may join an added verb's two nouns.
std::pair<QString, int> prepositionAt(const State& state, const Words& words, int index);
/// The direction, or other way out of the player's place, that these words are.
QString wayIn(const State& state, Words words);

} // namespace ws::parser
