#pragma once

#include "core/files/text.h"

#include <optional>

namespace ws::parser {

/// Folded words, with "," for a comma and "." for whatever ends a sentence.
using Words = QStringList;

/// A run of words in a command, up to but without `end`.
struct Span {
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
    bool isEmpty() const { return end <= begin; }
    Words of(const Words& words) const { return words.mid(begin, size()); }
};

Words splitWords(QStringView line);
/// The words that tell a name from others: without punctuation, articles or accents.
Words nameWords(const Words& words);
Words nameWords(QStringView name);
Words replaced(const Words& words, Span span, const Words& replacement);

/// Whether `word` is among the `choices`, which have a space between each two.
bool isOneOf(QStringView word, QStringView choices);
bool isArticle(QStringView word);
bool joinsList(QStringView word);
bool endsCommand(QStringView word);
bool meansAll(QStringView word);
/// "12" or "twelve".
std::optional<int> numberIn(const QString& word);
/// "2nd" or "second".
std::optional<int> ordinalIn(const QString& word);

} // namespace ws::parser
