#pragma once

#include "core/tiles/layer_file.h"
#include "core/tiles/tileset.h"

#include <memory>

namespace ws {

/// A map's layers and tilesets, as its sheet and files give them. Tiles are in the sheets' coordinates.
struct TileMap {
    struct Layer {
        QString name;                          ///< As the sheet lists it.
        QString path;                          ///< Empty if there is no such file.
        std::shared_ptr<const LayerFile> file; ///< Null if it is missing or broken. Follows Assets::setLayer.
        bool isOverlay = false;
        bool hidden = false; ///< Listed in `hidden-layers`.
        bool locked = false; ///< Listed in `locked-layers`.
        double opacity = 1;  ///< From `opacity: FILE PERCENT, …`.
    };
    struct TilesetUse {
        int first = 0;
        Tileset tileset;
    };

    Id id;
    int tileSize = 16;
    QPoint origin;                    ///< The tile of the top left cell.
    std::vector<Layer> layers;        ///< Lowest first, overlays last.
    std::vector<TilesetUse> tilesets; ///< By first number.

    /// Covers the largest layer.
    QRect bounds() const;
    Cell cell(size_t layer, QPoint tile) const;
    const TilesetUse* tilesetFor(int tileNumber) const;
    bool isSolid(Cell cell) const;
};

} // namespace ws
