#include "core/render/chunk_cache.h"

#include <QPainter>
#include <algorithm>

namespace ws {
namespace {

constexpr qsizetype fewestChunkBytes = 16 << 20;
constexpr qsizetype mostChunkBytes = 192 << 20;
/// Room for every stratum of a view, and some of what has just scrolled out of it.
constexpr qsizetype viewsKept = 4;
constexpr qsizetype emptyChunkBytes = 4096;

int chunkStart(int pixel)
{
    return pixel - (pixel % Chunk::side + Chunk::side) % Chunk::side;
}

} // namespace

void ChunkCache::draw(QPainter* painter, const Id& place, Stratum stratum, const Projection& projection,
                      const QRect& visible, const Painter& paint)
{
    if (visible.isEmpty())
        return;
    const qsizetype viewBytes =
        qsizetype(visible.width() + Chunk::side) * (visible.height() + Chunk::side) * 4;
    m_entries.setMaxCost(
        std::max(m_entries.maxCost(), std::clamp(viewsKept * viewBytes, fewestChunkBytes, mostChunkBytes)));
    for (int y = chunkStart(visible.top()); y <= visible.bottom(); y += Chunk::side) {
        for (int x = chunkStart(visible.left()); x <= visible.right(); x += Chunk::side) {
            const QRect pixels(x, y, Chunk::side, Chunk::side);
            const Key key{place, stratum, projection.scale, pixels.topLeft()};
            std::unique_ptr<Entry> entry(m_entries.take(key));
            const bool isNew = !entry;
            if (isNew)
                entry = std::make_unique<Entry>(Entry{{}, projection.toTiles(pixels)});
            paint(entry->chunk, pixels, isNew);
            const QRect shown = pixels & visible;
            if (painter != nullptr && !entry->chunk.image.isNull())
                painter->drawImage(shown.topLeft(), entry->chunk.image, shown.translated(-pixels.topLeft()));
            const qsizetype cost = std::max(emptyChunkBytes, entry->chunk.image.sizeInBytes());
            m_entries.insert(key, entry.release(), cost);
        }
    }
}

void ChunkCache::drop(const Id& place, Stratum stratum, const Filter& filter)
{
    for (const Key& key : m_entries.keys()) {
        if (key.stratum != stratum || key.place != place)
            continue;
        const Entry* entry = m_entries.object(key);
        if (!filter || filter(entry->chunk, entry->tiles))
            m_entries.remove(key);
    }
}

void ChunkCache::drop(Stratum stratum)
{
    for (const Key& key : m_entries.keys()) {
        if (key.stratum == stratum)
            m_entries.remove(key);
    }
}

} // namespace ws
