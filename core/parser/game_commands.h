#pragma once

#include "core/parser/interpreter.h"
#include "core/parser/words.h"

/// Commands about the game itself, which take no time, and choices from its menu.
namespace ws::parser {

/// A stock reply, or the author's own, with `words` for its {way}.
QString message(const Game& game, const QString& name, const QString& words = {}, const Id& noun = {});

/// Every word that starts one of them, `again`, `oops` and `undo` too.
const QStringList& gameCommandWords();
/// What these words ask of the program, if anything. `restore` and `load` give way to an author's verb.
Interpreter::Request requestIn(const Vocabulary& vocabulary, const Words& words);
/// The answer to `score`, `time`, `exits` or `help`, unless the author has made the word a verb.
std::optional<QString> reportFor(const Game& game, const Words& words);
/// The number of the choice that these words are, or are part of and no other. 0 if there is none.
int choiceIn(const QStringList& menu, const Words& words, bool wholeOnly);
/// The answer to "where is", for something in scope.
QString whereReport(const Game& game, const Id& thing);

} // namespace ws::parser
