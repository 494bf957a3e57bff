#pragma once

#include "editor/workbench/workbench.h"

namespace ws {

/// Asks for a map's new size and the sides on which it grows or shrinks, then resizes it.
void askToResizeMap(Workbench& workbench, const Id& map);

} // namespace ws
