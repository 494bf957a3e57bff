#pragma once

#include "core/files/text.h"

#include <vector>

/// The syntax tree of rules and text templates. Words are folded; `operands` and `arguments` are listed
/// by each kind, with A and B for objects, V for values and C for conditions.
namespace ws::rules {

struct Expression {
    enum class Kind {
        // Values. A Word, a Property and One also serve as objects.
        Number,   ///< number
        Word,     ///< word: an id, `self`, `noun` and the like, or just a word; text: as it was written
        Text,     ///< text: what stood between the quotes
        Property, ///< {A}, word: the property's name. As a condition: is it yes?
        Negative, ///< {V}
        Random,   ///< number..highest
        Count,    ///< {B}, word: the kind, relation: a relation's word or `within`
        One,      ///< {B}, word: the kind, relation: as for Count
        // Conditions.
        Compare, ///< {V, V}, word: = != < <= > >=
        Is,      ///< {A}, word: the kind
        Related, ///< {A, B}, relation: a relation's word or `within`
        Has,     ///< {A}
        Sees,    ///< {A}
        Time,    ///< number..highest, in minutes after midnight
        Chance,  ///< {V}
        Not,     ///< {C}
        And,     ///< {C, C, …}
        Or,      ///< {C, C, …}
    };
    Kind kind = Kind::Word;
    QString word;
    QString relation;
    QString text;
    qint64 number = 0;
    qint64 highest = 0;
    std::vector<Expression> operands;
    bool operator==(const Expression&) const = default;
};

/// Displayed text, cut at its braces.
struct TextPart {
    enum class Kind { Literal, Value, If };
    Kind kind = Kind::Literal;
    QString literal;
    Expression expression;
    std::vector<TextPart> whenTrue;
    std::vector<TextPart> whenFalse;
};
using Template = std::vector<TextPart>;

struct Statement {
    enum class Kind {
        If,        ///< {C}, body
        ElseIf,    ///< {C}, body; follows an If or ElseIf in the same block, comments and blanks aside
        Else,      ///< body; likewise
        Say,       ///< text
        Speak,     ///< {A}, text
        Choice,    ///< text, body
        Set,       ///< {Property, V}
        Add,       ///< {Property, V}
        Move,      ///< {A, B} or {A, B, X, Y}; word: `to` or a relation's word
        Remove,    ///< {A}
        Spawn,     ///< as Move
        Run,       ///< {A}, word: the rule's name, without `rule.`; A is `self` if it was left out
        RunIn,     ///< {A, V}, word
        RunAt,     ///< {A, Number: minutes after midnight}, word
        Cancel,    ///< {A}, word
        Call,      ///< {A}, word: the script's function, in its own letter case
        Pass,      ///< {V}
        PassUntil, ///< {Number: minutes after midnight}
        Tile,      ///< {PLACE, X, Y, N}
        Walk,      ///< {A, X, Y}
        Pause,     ///< text: seconds, which may have a fraction
        Sound,     ///< text: the file
        Stop,
        Win,     ///< text, which may be empty
        Lose,    ///< likewise
        Comment, ///< text
        Blank,
        Invalid, ///< text: the line as it was written, body: what was indented under it
    };
    Kind kind = Kind::Blank;
    std::vector<Expression> arguments;
    QString word;
    QString text;
    std::vector<Statement> body;
    int line = 0; ///< Within the rule's text, from 0.
};
using Block = std::vector<Statement>;

struct SyntaxError {
    int line = 0; ///< Within the text, from 0.
    QString message;
};

struct Rule {
    Block statements;
    std::vector<SyntaxError> errors;
};

} // namespace ws::rules
