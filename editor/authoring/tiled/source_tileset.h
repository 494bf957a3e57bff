#pragma once

#include "core/tiles/tileset.h"
#include "editor/authoring/tiled/importing.h"

#include <QImage>

namespace ws::tiled {

/// A tileset as Tiled has it: one image cut into tiles of any shape, or a collection of images.
class SourceTileset {
public:
    /// `element` is a map's or template's reference, or the tileset itself. What cannot be read is kept as
    /// its failure(), which matters only if a tile of it is used.
    SourceTileset(Importing& importing, const Element& element, const QString& from);

    const Element& element() const { return m_element; }
    QString name() const;
    const std::optional<Failure>& failure() const { return m_failure; }
    /// The `tile` element that says more about it, if any.
    const Element& details(int tile) const;
    /// The tiles that have details, in order.
    QList<int> detailedTiles() const { return m_details.keys(); }

    /// Null if there is no such tile.
    QImage image(int tile) const;
    QPoint offset() const;

    /// Those tiles that each fill one cell of that size, as an image that a tileset sheet can describe.
    struct Grid {
        Tileset tileset;
        QByteArray png;
        int count = 0;
        std::optional<QHash<int, int>> numbers; ///< By Tiled's id, where the two differ.

        std::optional<int> numberOf(int tile) const;
    };
    Result<Grid> grid(int tileSize) const;

private:
    Status load(Importing& importing, const QString& path);
    QSize tileSize() const;
    QSize gridSize() const;

    Element m_element;
    std::optional<Failure> m_failure;
    QMap<int, size_t> m_details;
    QByteArray m_png;
    QImage m_image;
    QMap<int, QImage> m_collection;
};

/// Tiles of one size, side by side in an image, and how many columns that has.
Result<std::pair<QByteArray, int>> packTiles(qsizetype count, int tileSize,
                                             const std::function<QImage(qsizetype)>& tile);

} // namespace ws::tiled
