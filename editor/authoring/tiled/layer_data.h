#pragma once

#include "core/tiles/tile_layer.h"
#include "editor/authoring/tiled/element.h"

#include <QSet>

namespace ws::tiled {

/// A layer's cells, each a global id with its flips, or empty.
struct LayerCells {
    QPoint corner; ///< The tile of the first cell; an infinite map's layers each have their own.
    TileLayer gids;

    QRect area() const { return {corner, gids.size()}; }
    /// Without their flips.
    QSet<int> distinctGids() const;
};

/// From a `layer` element, in any of Tiled's encodings.
Result<LayerCells> readLayerCells(const Element& layer);
/// A global id as Tiled stores it, as a cell.
Cell cellOfGid(quint32 gid);
Status checkMapSize(const QRect& tiles);

} // namespace ws::tiled
