#pragma once

#include <QString>

namespace ws::script {

/// Lua's own message, and what to do about it where the cause is one that is particular to a world's scripts.
QString withAdvice(const QString& error);

} // namespace ws::script
