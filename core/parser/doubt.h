#pragma once

#include "core/parser/words.h"

#include <variant>

namespace ws::parser {

/// Why some words are not yet a command: a fault in them, or a question for the player.
struct Doubt {
    enum class Kind { Fault, Which, Missing };
    Kind kind = Kind::Fault;
    QString reply; ///< The name of what to say.
    QString word;  ///< Its {way}.
    Id noun;       ///< Its {noun}.
    /// The words that `oops` or an answer replaces. Of several faults, the one furthest on is told.
    Span span;
    QString suggestion;
    QStringList candidates; ///< For Which.
    Words lead;             ///< For Missing: what stands before the answer, such as "in".
    bool takesAnyAnswer = false;
};

template <class T>
using OrDoubt = std::variant<T, Doubt>;

} // namespace ws::parser
