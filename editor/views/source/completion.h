#pragma once

#include "core/world/world.h"
#include "editor/views/source/language.h"

class QTextCursor;

namespace ws {

struct Completions {
    QString typed; ///< What stands before the cursor, and is replaced.
    QStringList words;
};

/// What could be meant at the cursor: a property's name, a value of its type, or a word of a rule.
Completions completionsAt(const World& world, Language language, const QTextCursor& cursor);

} // namespace ws
