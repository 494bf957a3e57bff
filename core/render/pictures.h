#pragma once

#include "core/tiles/cell.h"
#include "core/tiles/tileset.h"
#include "core/world/assets.h"

#include <QCache>

namespace ws {

/// A world's images, made ready to draw.
class Pictures {
public:
    Pictures();

    /// Forgets what has changed in `assets`, and tells whether anything had.
    bool dropChanged(const Assets& assets);

    /// Null if the file is missing or broken. A PCX has nothing transparent in a map's lowest layer.
    QImage picture(const Assets& assets, const QString& path, bool isLowest = false,
                   const QColor& colorKey = {});
    /// A tile of a tileset, flipped as the cell says. Null if its image has no such tile.
    QImage tile(const Assets& assets, const Tileset& tileset, Cell cell, bool isLowest);
    /// A part of a picture at another size: crisp when it is larger, averaged when it is smaller.
    QImage resized(const QImage& picture, const QRect& part, QSize size);

private:
    struct Variant {
        bool isLowest = false;
        QColor colorKey;
        QImage picture;
    };
    struct Source {
        qint64 cacheKey = 0;
        std::vector<Variant> variants;
    };
    struct ResizedKey {
        qint64 picture = 0;
        QRect part;
        QSize size;
        bool operator==(const ResizedKey&) const = default;
        friend size_t qHash(const ResizedKey& key, size_t seed)
        {
            return qHashMulti(seed, key.picture, key.part.x(), key.part.y(), key.size.width());
        }
    };

    QHash<QString, Source> m_sources;
    QCache<ResizedKey, QImage> m_resized;
};

/// By the flip bits of a cell, as Tiled does it: across the diagonal first.
QImage flippedAs(const QImage& image, Cell cell);
QImage resizedImage(const QImage& image, QSize size);
/// Stands in for an image that is missing or broken.
QImage placeholder(int side);

} // namespace ws
