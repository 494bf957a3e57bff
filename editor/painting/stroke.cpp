#include "editor/painting/stroke.h"

#include "editor/painting/layers.h"
#include "editor/painting/tilesets.h"

namespace ws {

Stroke::Stroke(Document& document, const Id& map, const QString& label)
    : m_edit(document, label), m_map{.id = map}
{
    reload();
}

void Stroke::reload()
{
    m_map = currentMap(m_edit.document(), m_map.id);
    m_bounds = m_map.bounds();
    m_drafts.clear();
    for (int index = 0; index < std::ssize(m_map.layers); ++index) {
        const auto& file = m_map.layers[index].file;
        m_drafts.push_back({file ? *file : LayerFile(), static_cast<bool>(canPaint(m_map, index))});
    }
}

Cell Stroke::at(int layer, QPoint tile) const
{
    return layer < std::ssize(m_drafts) ? m_drafts[layer].file.cells.at(tile - m_map.origin) : emptyCell;
}

void Stroke::set(int layer, QPoint tile, Cell cell)
{
    if (layer >= std::ssize(m_drafts) || !m_bounds.contains(tile) || at(layer, tile) == cell)
        return;
    Draft& draft = m_drafts[layer];
    if (!draft.isOpen || (!m_limit.isEmpty() && !m_limit.contains(tile)))
        return;
    if (draft.file.cells.size() != m_bounds.size()) {
        draft.file.cells = draft.file.cells.cropped({{0, 0}, m_bounds.size()});
        draft.fits = draft.fits && canHold(draft.file.form, emptyCell);
    }
    draft.file.cells.set(tile - m_map.origin, cell);
    draft.fits = draft.fits && canHold(draft.file.form, cell);
    draft.isChanged = m_hasPainted = true;
}

void Stroke::erase(const QList<int>& layers, const CellSet& area)
{
    for (const int layer : layers)
        area.forEach(m_bounds, [&](QPoint tile) { set(layer, tile, emptyCell); });
}

void Stroke::move(const QList<int>& layers, const CellSet& area, QPoint offset, bool leaveCopy)
{
    for (const int layer : layers) {
        const TileLayer before = m_drafts[layer].file.cells;
        if (!leaveCopy)
            erase({layer}, area);
        area.forEach(m_bounds, [&](QPoint tile) {
            if (const Cell cell = before.at(tile - m_map.origin); cell != emptyCell)
                set(layer, tile + offset, cell);
        });
    }
}

int Stroke::layerFor(const Stamp::Plane& plane)
{
    const auto side = [&] {
        QList<int> layers;
        for (int index = 0; index < std::ssize(m_map.layers); ++index)
            if (m_map.layers[index].isOverlay == plane.isOverlay)
                layers.append(index);
        return layers;
    };
    for (qsizetype count = side().size(); count <= plane.rank; ++count) {
        show();
        addLayer(m_edit, m_map.id, Tr::tr("layer"), plane.isOverlay, TileLayer(m_bounds.size()));
        reload();
    }
    return side().value(plane.rank);
}

Cell Stroke::adopt(const TileMap& numbering, Cell cell)
{
    const TileMap::TilesetUse* source = cell == emptyCell ? nullptr : numbering.tilesetFor(tileNumber(cell));
    if (!source)
        return cell;
    const QString key = tilesetKey(source->tileset);
    if (!m_firstNumbers.contains(key)) {
        m_firstNumbers.insert(key, useTileset(m_edit, m_map.id, source->tileset));
        m_map.tilesets = currentMap(m_edit.document(), m_map.id).tilesets;
    }
    const std::optional<int> first = m_firstNumbers.value(key);
    return first ? (cell & flipBits) | (tileNumber(cell) - source->first + *first) : emptyCell;
}

void Stroke::paint(const Pattern& pattern, int layer, const CellSet& area)
{
    const Stamp& stamp = pattern.stamp();
    Cell given = emptyCell;
    Cell adopted = emptyCell;
    for (size_t plane = 0; plane < stamp.planes.size(); ++plane) {
        const int target = stamp.planes.size() == 1 ? layer : layerFor(stamp.planes[plane]);
        area.forEach(m_bounds, [&](QPoint tile) {
            if (const Cell cell = pattern.at(plane, tile); cell != given) {
                given = cell;
                adopted = adopt(stamp.numbering, cell);
            }
            if (adopted != emptyCell)
                set(target, tile, adopted);
        });
    }
}

void Stroke::show()
{
    // Another program may have changed the map's layers in the middle of the stroke.
    if (currentMap(m_edit.document(), m_map.id).layers.size() != m_drafts.size())
        reload();
    for (int index = 0; index < std::ssize(m_drafts); ++index) {
        Draft& draft = m_drafts[index];
        if (!std::exchange(draft.isChanged, false))
            continue;
        storeLayer(m_edit, m_map.id, index, draft.file, draft.fits);
        if (!std::exchange(draft.fits, true))
            draft.file.form = {};
    }
}

bool Stroke::commit()
{
    show();
    if (m_hasPainted)
        m_edit.commit();
    return m_hasPainted;
}

} // namespace ws
