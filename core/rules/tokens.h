#pragma once

#include "core/files/text.h"

namespace ws::rules {

struct Token {
    enum class Kind {
        End,
        Atom, ///< A word, number, time or path: anything without blanks, quotes or signs.
        Quoted,
        Unclosed, ///< A quotation that the line ends in.
        Comparison,
        Open,
        Close,
    };
    Kind kind = Kind::End;
    QStringView text;

    bool is(QStringView keyword) const;
    bool isOneOf(std::initializer_list<QStringView> keywords) const;
    /// An atom made only of the characters of an id.
    bool isWord() const;
    /// What stands between a Quoted token's quotes, in which two quotes stand for one.
    QString unquoted() const;
};

/// The first token of `text`, as a view into it.
Token firstToken(QStringView text);
/// Whether it could be an id, a spawned object's too.
bool isName(QStringView text);

} // namespace ws::rules
