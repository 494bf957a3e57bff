#include "core/world/tile_map.h"

#include <algorithm>

namespace ws {

QRect TileMap::bounds() const
{
    QSize size(0, 0);
    for (const Layer& layer : layers) {
        if (layer.file)
            size = size.expandedTo(layer.file->cells.size());
    }
    return {origin, size};
}

Cell TileMap::cell(size_t layer, QPoint tile) const
{
    if (layer >= layers.size() || !layers[layer].file)
        return emptyCell;
    return layers[layer].file->cells.at(tile - origin);
}

const TileMap::TilesetUse* TileMap::tilesetFor(int tileNumber) const
{
    const auto after = std::partition_point(tilesets.begin(), tilesets.end(),
                                            [&](const TilesetUse& use) { return use.first <= tileNumber; });
    return after == tilesets.begin() ? nullptr : &*std::prev(after);
}

bool TileMap::isSolid(Cell cell) const
{
    const TilesetUse* use = cell == emptyCell ? nullptr : tilesetFor(tileNumber(cell));
    return use != nullptr && use->tileset.solid.contains(tileNumber(cell) - use->first);
}

} // namespace ws
