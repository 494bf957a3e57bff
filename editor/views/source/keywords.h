#pragma once

#include <QStringList>

/// The fixed words of each language, for highlighting and completion.
namespace ws {

const QStringList& ruleStatementWords();
const QStringList& ruleConditionWords();
const QStringList& ruleRoleWords();
const QStringList& luaKeywords();

} // namespace ws
