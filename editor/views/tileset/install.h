#pragma once

namespace ws {

class Workbench;

/// Adds the tileset and pixel editors.
void installTilesetViews(Workbench& workbench);

} // namespace ws
