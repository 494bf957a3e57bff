#pragma once

#include "editor/document/edit.h"
#include "editor/painting/stamp.h"

namespace ws {

/// Changes to a map's cells that make one step of undo, or none unless they are committed.
/// Cells outside the map, and layers that cannot be painted, are left alone.
class Stroke {
public:
    Stroke(Document& document, const Id& map, const QString& label);

    const TileMap& map() const { return m_map; }
    /// For other changes that belong to the same step.
    Edit& edit() { return m_edit; }
    /// Confines the changes to these tiles, unless there are none.
    void limitTo(const CellSet& tiles) { m_limit = tiles; }

    /// With the changes so far.
    Cell at(int layer, QPoint tile) const;
    void set(int layer, QPoint tile, Cell cell);
    void erase(const QList<int>& layers, const CellSet& area);
    /// Empty cells of the area leave what they land on.
    void move(const QList<int>& layers, const CellSet& area, QPoint offset, bool leaveCopy);
    /// Gives the map any tileset or layer that the pattern needs. A lone plane goes on `layer`.
    void paint(const Pattern& pattern, int layer, const CellSet& area);

    /// Makes the changes so far appear in the document.
    void show();
    /// Whether any cell changed.
    bool commit();

private:
    struct Draft {
        LayerFile file;
        bool isOpen = false;
        bool isChanged = false;
        bool fits = true;
    };
    /// Given the cells of a run of tiles, which it may change.
    using RunChange = std::function<void(QPoint first, std::span<Cell> cells)>;
    void change(int layer, const CellSet& area, const RunChange& apply);
    void reload();
    /// This map's number for a cell of another, whose tileset it is given if need be.
    Cell adopt(const TileMap& numbering, Cell cell);
    int layerFor(const Stamp::Plane& plane);

    Edit m_edit;
    TileMap m_map;
    QRect m_bounds;
    std::vector<Draft> m_drafts;
    CellSet m_limit;
    QHash<QString, std::optional<int>> m_firstNumbers;
    bool m_hasPainted = false;
};

} // namespace ws
