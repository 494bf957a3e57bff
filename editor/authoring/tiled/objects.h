#pragma once

#include "editor/authoring/tiled/drafts.h"
#include "editor/authoring/tiled/map_tiles.h"
#include "editor/authoring/tiled/source_layers.h"

namespace ws::tiled {

struct MapObjects {
    std::vector<Draft> drafts;
    QHash<int, Id> ids; ///< By the numbers that Tiled gives its objects.
};

/// A sheet for each object of those layers. `bounds` are the map's tiles as Tiled counts them, and `shift`
/// is added to each object's.
Result<MapObjects> importObjects(Importing& importing, MapTiles& tiles,
                                 const std::vector<SourceLayer>& layers, const QString& mapPath,
                                 const QRect& bounds, QPoint shift);

} // namespace ws::tiled
