#pragma once

#include <QString>

namespace ws {

/// Rule is the value of one rule on its own.
enum class Language { Sheets, Rule, Lua, Walkthrough, Plain };

Language languageOf(const QString& path);

} // namespace ws
