#pragma once

#include "core/tiles/cell.h"
#include "editor/authoring/tiled/source_tileset.h"

#include <map>

namespace ws::tiled {

/// The tilesets of a Tiled map, and the sheets that they have become.
class MapTiles {
public:
    struct Entry {
        SourceTileset source;
        SourceTileset::Grid grid;
        Id sheet; ///< Empty if none of its tiles fills exactly one cell.
        int first = 0;
    };
    struct Tile {
        const Entry* tileset = nullptr; ///< Null if no tileset has the global id.
        int id = 0;
        Cell flips = 0;

        /// As a layer of ours holds it, if it fills exactly one cell.
        std::optional<Cell> cell() const;
        /// Flipped, and at its first frame. Null if there is no such tile.
        QImage image() const;
    };

    MapTiles(Importing& importing, int tileSize) : m_importing(importing), m_tileSize(tileSize) {}

    int tileSize() const { return m_tileSize; }
    /// The `tileset` elements of a map. `solidGids` are solid whatever their tilesets say.
    Status addTilesets(const Element& map, const QString& path, const QSet<int>& solidGids);
    Tile find(Cell gid) const;
    /// A global id of a template, which has its own reference to a tileset.
    Result<Tile> findInTemplate(const Element& reference, const QString& path, Cell gid);

    /// Makes a tileset of tiles that Tiled does not have.
    Status addGenerated(const QString& name, qsizetype count, const std::function<QImage(qsizetype)>& tile);
    /// The first number that addGenerated() would give next.
    int nextFirst() const { return m_nextFirst; }
    /// The value of the map's `tiles`.
    QString list() const { return m_list.join(u", "); }

private:
    Result<const Entry*> load(const Element& reference, const QString& path,
                              const QList<int>& solidTiles = {});
    Result<Id> addSheet(const QString& name, const SourceTileset::Grid& grid);

    Importing& m_importing;
    int m_tileSize;
    std::vector<std::unique_ptr<Entry>> m_entries;
    std::map<int, const Entry*> m_byFirstGid;
    QHash<QString, const Entry*> m_byPath;
    QStringList m_list;
    int m_nextFirst = 0;
};

} // namespace ws::tiled
