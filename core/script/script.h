#pragma once

#include "core/sim/behaviour.h"

namespace ws {

/// Compiles the script at `path` and runs its top level, in the sandbox. Gives the names of the functions
/// in the table that it returns, sorted, `update` and `draw` too. A failure has the line in that file.
Result<QStringList> scriptFunctions(const World& world, const QString& path);

/// Lets objects that have `script` run it. The registry and its copies are then for one thread.
void addScripts(BehaviourRegistry& registry);

} // namespace ws
