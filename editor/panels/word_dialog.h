#pragma once

#include "core/world/schema.h"

namespace ws {

class Workbench;

/// A form for one of the world's own verbs or relations, as `kind` says. With no id, for a new one.
void editWord(Workbench& workbench, Kind kind, const Id& id = {});

} // namespace ws
