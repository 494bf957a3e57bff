#pragma once

#include "core/render/chunk_cache.h"
#include "core/render/renderer.h"
#include "core/render/sprites.h"

namespace ws {

/// Draws what stands on a map, each object through its behaviour.
class ObjectPainter {
public:
    ObjectPainter(BehaviourRegistry behaviours, Pictures& pictures, ChunkCache& chunks);

    /// Drops what a change to the world's sheets or images has made untrue.
    void follow(const State& state, bool imagesChanged);
    /// After follow(). Returns whether anything in view is animated.
    bool draw(QPainter& painter, const State& state, const TileMap& map, const View& view,
              const Projection& projection, const QRect& visible);

    Sprites& sprites() { return m_sprites; }

private:
    class Pass;

    void dropChunksOf(const State& state, const QSet<Id>& changed);
    /// The tiles whose objects may show in `tiles`.
    QRect reachOf(const QRect& tiles, int tileSize) const;

    BehaviourRegistry m_behaviours;
    Pictures& m_pictures;
    ChunkCache& m_chunks;
    Sprites m_sprites;
    const World* m_world = nullptr;
    int m_revision = 0;
    std::set<Id> m_tilesets;
    QHash<Id, std::pair<int, bool>> m_chunkedPlaces; ///< Each with its tile size, and View::showUnseen.
    int m_largestSprite = 0;
};

} // namespace ws
