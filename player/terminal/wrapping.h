#pragma once

#include <QString>

namespace ws {

/// With lines broken between words so that none is wider than `columns`, unless one word is.
QString wrapped(const QString& text, int columns);

} // namespace ws
