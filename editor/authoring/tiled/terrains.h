#pragma once

#include "editor/authoring/tiled/source_tileset.h"

namespace ws::tiled {

/// A terrain for each colour of the tileset's Wang sets, and for each of its older terrain types.
QList<Terrain> terrainsOf(Importing& importing, const SourceTileset& tileset,
                          const SourceTileset::Grid& grid);

} // namespace ws::tiled
