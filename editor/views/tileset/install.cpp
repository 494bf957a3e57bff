#include "editor/views/tileset/install.h"

namespace ws {

void installTilesetViews(Workbench& /*workbench*/) {}

} // namespace ws
