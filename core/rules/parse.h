#pragma once

#include "core/files/result.h"
#include "core/rules/syntax.h"

namespace ws::rules {

/// Never fails: a line with an error becomes an Invalid statement, so that nothing is lost.
Rule parseRule(QStringView text);
Result<Expression> parseCondition(QStringView text);
Result<Expression> parseValue(QStringView text);
/// `{{` and `}}` stand for braces themselves.
Result<Template> parseTemplate(QStringView text);

} // namespace ws::rules
