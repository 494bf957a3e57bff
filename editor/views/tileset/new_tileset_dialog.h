#pragma once

#include "editor/workbench/workbench.h"

namespace ws {

/// Makes a tileset from an image or a blank one, as the user says. Returns its sheet, or nothing.
Id askForTileset(Workbench& workbench, int tileSize);

} // namespace ws
