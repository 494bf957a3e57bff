#pragma once

// Inline, since only some test programs link the checker.

#include "editor/authoring/check/check.h"

namespace ws::test {

/// The lines that `worldsheet check` would print.
inline QStringList problemLines(const std::shared_ptr<const World>& world)
{
    QStringList lines;
    for (const Problem& problem : checkWorld(world))
        lines << problem.diagnostic.toString();
    return lines;
}

/// Those of them that are errors, as one text.
inline QString errorsOf(const std::shared_ptr<const World>& world)
{
    return problemLines(world).filter(u": error: "_s).join(u'\n');
}

} // namespace ws::test
