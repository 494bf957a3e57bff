#pragma once

#include "core/parser/grammar.h"

namespace ws::parser {

/// One way in which a command's words fall into a pattern, before its nouns are looked for.
struct Binding {
    Span noun;
    Span second;
    Span tool;
    Span topic;
    Element::Kind nounKind = Element::Kind::Noun;
    bool secondIsPerson = false;
    QString way;
    QList<int> numbers;
    std::optional<int> minuteOfDay;
    /// If the words ran out before the pattern did: the first part that is missing, and what leads up to it.
    std::optional<Element::Kind> missing;
    Words lead;
};

std::vector<Binding> bindingsOf(const State& state, const Pattern& pattern, const Words& words);

} // namespace ws::parser
