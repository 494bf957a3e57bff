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

void Stroke::change(int layer, const CellSet& area, const RunChange& apply)
{
    if (layer >= std::ssize(m_drafts) || !m_drafts[layer].isOpen)
        return;
    Draft& draft = m_drafts[layer];
    const CellSet reached = m_limit.isEmpty() ? area.clipped(m_bounds)
                                              : m_limit.clipped(area.bounds() & m_bounds).intersected(area);
    std::vector<Cell> before;
    std::vector<Cell> after;
    for (int y = reached.bounds().top(); y <= reached.bounds().bottom(); ++y) {
        for (const CellSet::Span span : reached.row(y)) {
            const QPoint first(span.begin, y);
            before.resize(span.end - span.begin);
            draft.file.cells.readRow(first - m_map.origin, before);
            after = before;
            apply(first, after);
            if (after == before)
                continue;
            if (draft.file.cells.size() != m_bounds.size()) {
                draft.file.cells = draft.file.cells.cropped({{0, 0}, m_bounds.size()});
                draft.fits = draft.fits && canHold(draft.file.form, emptyCell);
            }
            draft.file.cells.writeRow(first - m_map.origin, after);
            if (draft.fits && draft.file.form.type != LayerForm::Type::Csv)
                draft.fits =
                    std::ranges::all_of(after, [&](Cell cell) { return canHold(draft.file.form, cell); });
            draft.isChanged = m_hasPainted = true;
        }
    }
}

void Stroke::set(int layer, QPoint tile, Cell cell)
{
    change(layer, CellSet({tile, tile}), [cell](QPoint, std::span<Cell> cells) { cells.front() = cell; });
}

void Stroke::erase(const QList<int>& layers, const CellSet& area)
{
    for (const int layer : layers)
        change(layer, area, [](QPoint, std::span<Cell> cells) { std::ranges::fill(cells, emptyCell); });
}

void Stroke::move(const QList<int>& layers, const CellSet& area, QPoint offset, bool leaveCopy)
{
    for (const int layer : layers) {
        const TileLayer before = m_drafts[layer].file.cells;
        if (!leaveCopy)
            erase({layer}, area);
        change(layer, area.translated(offset), [&](QPoint first, std::span<Cell> cells) {
            std::vector<Cell> moved(cells.size());
            before.readRow(first - offset - m_map.origin, moved);
            std::ranges::transform(moved, cells, cells.begin(),
                                   [](Cell over, Cell under) { return over == emptyCell ? under : over; });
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
    const TileMap::TilesetUse* target = first ? m_map.tilesetFor(*first) : nullptr;
    if (!target)
        return emptyCell;
    const QSize imageSize = tilesetImage(*m_edit.document().world(), target->tileset).size();
    const int sourceColumns = columnsOf(source->tileset, imageSize);
    const int row = (tileNumber(cell) - source->first) / sourceColumns;
    const int column = (tileNumber(cell) - source->first) % sourceColumns;
    const int columns = columnsOf(target->tileset, imageSize);
    return column < columns ? (cell & flipBits) | (*first + row * columns + column) : emptyCell;
}

void Stroke::paint(const Pattern& pattern, int layer, const CellSet& area)
{
    const Stamp& stamp = pattern.stamp();
    QHash<Cell, Cell> adopted;
    for (size_t plane = 0; plane < stamp.planes.size(); ++plane) {
        const int target = stamp.planes.size() == 1 ? layer : layerFor(stamp.planes[plane]);
        change(target, area, [&](QPoint first, std::span<Cell> cells) {
            // A row of a pattern repeats, so a great fill looks up few cells.
            std::vector<Cell> repeat(std::min(cells.size(), pattern.period().value_or(cells.size())));
            for (int index = 0; index < std::ssize(repeat); ++index) {
                const Cell cell = pattern.at(plane, first + QPoint(index, 0));
                auto known = adopted.constFind(cell);
                if (known == adopted.cend())
                    known = adopted.insert(cell, adopt(stamp.numbering, cell));
                repeat[index] = *known;
            }
            auto next = repeat.cbegin();
            for (Cell& cell : cells) {
                cell = *next == emptyCell ? cell : *next;
                if (++next == repeat.cend())
                    next = repeat.cbegin();
            }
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
