#pragma once

#include "core/rules/syntax.h"

#include <functional>

/// Every action and condition as a form with blanks, which is how the rule editor offers them.
namespace ws::story {

struct Blank {
    enum class Type {
        Object,
        Spot, ///< An object, perhaps with a tile.
        Relation,
        Placing, ///< `to` or a relation.
        Base,
        Property,
        Value,
        Number,
        Sign,
        Time,
        Tile,
        Text, ///< Displayed, with {…}.
        Plain,
        Rule,
        Function,
        Sound,
        Condition,
    };
    Type type = Type::Plain;
    QString label;
    QString initial;
};

struct Form {
    QString key;
    QString group; ///< Of its menu; empty for the top level.
    QString icon;
    QString title;
    QString sentence; ///< In the author's language, with %1 and so on for the blanks.
    QString pattern;  ///< Likewise as a rule has it.
    std::vector<Blank> blanks;
    QString help;
    QString denial; ///< The sentence of a condition after `not`, if it has a plain one.
};

struct Filled {
    const Form* form = nullptr;
    QStringList values;

    /// As a rule has it.
    QString text() const;
};

/// In the order of their menus.
const std::vector<Form>& stepForms();
const std::vector<Form>& testForms();

Filled initially(const Form& form);
Filled fillingOf(const rules::Statement& statement);
/// Whether it is made of other conditions, by `not`, `and` or `or`.
bool isGroup(const rules::Expression& condition);
/// For any condition but a group.
Filled fillingOf(const rules::Expression& test);

/// Cuts a sentence or pattern at its blanks: `visit` gets each piece of text, and each blank's index.
void forEachPiece(const QString& pattern, const std::function<void(const QString& text, int blank)>& visit);

} // namespace ws::story
