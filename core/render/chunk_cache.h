#pragma once

#include "core/files/text.h"
#include "core/render/projection.h"
#include "core/tiles/cell.h"

#include <QCache>
#include <QImage>
#include <functional>

class QPainter;

namespace ws {

enum class Stratum { Ground, Objects, Overlay };

/// A square of the plane, drawn once at the device's own scale and then only copied.
struct Chunk {
    static constexpr int side = 128;

    QImage image;                              ///< Null if nothing shows in it.
    std::vector<std::pair<Cell, Cell>> frames; ///< Its animated cells, each with the frame that it shows.
    std::vector<size_t> objects;               ///< Hashes of the ids of those that it shows.
};

/// The chunks that were drawn last, of any map and at any scale.
class ChunkCache {
public:
    /// Brings a chunk of those pixels of the plane up to date. It is told whether the chunk is new.
    using Painter = std::function<void(Chunk& chunk, const QRect& pixels, bool isNew)>;
    using Filter = std::function<bool(const Chunk& chunk, const QRect& tiles)>;

    /// Copies `visible` pixels of the plane to the same pixels of `painter`. With none, only prepares them.
    void draw(QPainter* painter, const Id& place, Stratum stratum, const Projection& projection,
              const QRect& visible, const Painter& paint);
    /// Drops those of a place that `filter` picks, or all of them.
    void drop(const Id& place, Stratum stratum, const Filter& filter = {});
    void drop(Stratum stratum);

private:
    struct Key {
        Id place;
        Stratum stratum = Stratum::Ground;
        double scale = 1;
        QPoint corner;
        bool operator==(const Key&) const = default;
        friend size_t qHash(const Key& key, size_t seed)
        {
            return qHashMulti(seed, key.place, static_cast<int>(key.stratum), key.scale, key.corner.x(),
                              key.corner.y());
        }
    };
    struct Entry {
        Chunk chunk;
        QRect tiles;
    };

    QCache<Key, Entry> m_entries;
};

} // namespace ws
