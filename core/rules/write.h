#pragma once

#include "core/rules/syntax.h"

/// The syntax tree as text that parses to the same tree.
namespace ws::rules {

/// Whether lines may be indented under it.
bool takesBody(Statement::Kind kind);

QString writeExpression(const Expression& expression);
/// Its own line, without indentation or body.
QString writeStatement(const Statement& statement);
/// A statement that still means what its line of `original` does keeps that line's spelling.
QString writeRule(const Block& statements, QStringView original = {});

} // namespace ws::rules
