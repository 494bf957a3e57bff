#pragma once

#include "core/render/chunk_cache.h"
#include "core/render/tile_atlas.h"
#include "core/state/state.h"

#include <map>

namespace ws {

/// Draws the tile layers of one map, and keeps its chunks true to them.
class LayerPainter {
public:
    LayerPainter(Pictures& pictures, ChunkCache& chunks);

    /// Compares the map with what was drawn last, and drops the chunks that differ.
    void follow(const State& state, const TileMap& map);
    /// After follow(). Returns whether anything in view is animated.
    bool draw(QPainter& painter, const Assets& assets, Stratum stratum, const Projection& projection,
              const QRect& visible, qint64 milliseconds);

private:
    bool looksTheSame(const TileMap& map, const QList<qint64>& imageKeys) const;
    void dropChunks(Stratum stratum, const QList<QRect>& cells);
    TileAtlas& atlasFor(int side, bool isLowest);

    Pictures& m_pictures;
    ChunkCache& m_chunks;
    TileMap m_map;
    QList<qint64> m_imageKeys;
    std::vector<TileLayer> m_cells;
    std::map<std::pair<int, bool>, TileAtlas> m_atlases;
};

} // namespace ws
