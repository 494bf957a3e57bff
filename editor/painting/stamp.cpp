#include "editor/painting/stamp.h"

#include "editor/painting/tilesets.h"

#include <algorithm>

namespace ws {

namespace {

Stamp blankStamp(const TileMap& map)
{
    return {.numbering = {.id = map.id, .tileSize = map.tileSize, .tilesets = map.tilesets}};
}

/// The diagonal flip is applied first, so adding one at the end swaps the other two.
Cell transposedCell(Cell cell)
{
    const Cell across = (cell & flipVertical) != 0 ? flipHorizontal : 0;
    const Cell down = (cell & flipHorizontal) != 0 ? flipVertical : 0;
    return ((cell & ~(flipHorizontal | flipVertical)) | across | down) ^ flipDiagonal;
}

TileLayer turnedCells(const TileLayer& cells, Turn turn)
{
    const bool transposes = turn == Turn::Right || turn == Turn::Left;
    const bool across = turn == Turn::Right || turn == Turn::FlipAcross;
    const QSize size = turnedSize(cells.size(), turn);
    TileLayer result(size);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const Cell cell = cells.at(turnSource({x, y}, size, turn));
            if (cell != emptyCell)
                result.set({x, y}, (transposes ? transposedCell(cell) : cell) ^
                                       (across ? flipHorizontal : flipVertical));
        }
    }
    return result;
}

} // namespace

Stamp stampFromTileset(const TileMap& map, const TileMap::TilesetUse& use, const QRect& area, QSize imageSize)
{
    const int columns = columnsOf(use.tileset, imageSize);
    TileLayer cells(area.size());
    std::optional<int> firstSolidRow;
    CellSet(area).forEach(area, [&](QPoint tile) {
        if (tile.x() >= columns)
            return;
        const int number = tile.y() * columns + tile.x();
        cells.set(tile - area.topLeft(), use.first + number);
        if (!firstSolidRow && use.tileset.solid.contains(number))
            firstSolidRow = tile.y() - area.top();
    });
    Stamp stamp = blankStamp(map);
    stamp.topRows = firstSolidRow.value_or(0);
    stamp.planes.push_back({cells});
    return stamp;
}

Stamp stampFromMap(const TileMap& map, const QList<int>& layers, const CellSet& area)
{
    Stamp stamp = blankStamp(map);
    const auto groundCount =
        static_cast<int>(std::ranges::count(map.layers, false, &TileMap::Layer::isOverlay));
    for (const int layer : layers) {
        TileLayer cells(area.bounds().size());
        bool hasTiles = false;
        std::vector<Cell> run;
        for (int y = area.bounds().top(); map.layers[layer].file && y <= area.bounds().bottom(); ++y) {
            for (const CellSet::Span span : area.row(y)) {
                run.resize(span.end - span.begin);
                map.layers[layer].file->cells.readRow(QPoint(span.begin, y) - map.origin, run);
                hasTiles = hasTiles || std::ranges::count(run, emptyCell) < std::ssize(run);
                cells.writeRow(QPoint(span.begin, y) - area.bounds().topLeft(), run);
            }
        }
        const bool isOverlay = layer >= groundCount;
        if (hasTiles)
            stamp.planes.push_back({cells, isOverlay, isOverlay ? layer - groundCount : layer});
    }
    return stamp;
}

Stamp turned(const Stamp& stamp, Turn turn)
{
    Stamp result = stamp;
    for (Stamp::Plane& plane : result.planes)
        plane.cells = turnedCells(plane.cells, turn);
    if (turn != Turn::FlipAcross)
        result.topRows = 0;
    return result;
}

Stamp withTopLifted(Stamp stamp)
{
    if (stamp.topRows == 0)
        return stamp;
    const QSize size = stamp.size();
    TileLayer& rest = stamp.planes.front().cells;
    const TileLayer top = rest.cropped({0, 0, size.width(), stamp.topRows}).cropped({{0, 0}, size});
    rest = rest.cropped({{0, stamp.topRows}, size}).cropped({{0, -stamp.topRows}, size});
    stamp.planes.push_back({top, true});
    stamp.topRows = 0;
    return stamp;
}

Pattern::Pattern(Stamp stamp, QPoint anchor, std::optional<quint32> seed)
    : m_stamp(std::move(stamp)), m_anchor(anchor), m_seed(seed)
{
    if (!m_seed)
        return;
    // More choices than this would only slow each move of the pointer.
    const QRect area({0, 0}, m_stamp.size().boundedTo({128, 128}));
    CellSet(area).forEach(area, [this](QPoint at) {
        if (std::ranges::any_of(m_stamp.planes,
                                [at](const auto& plane) { return plane.cells.at(at) != emptyCell; }))
            m_choices.append(at);
    });
}

Cell Pattern::at(size_t plane, QPoint tile) const
{
    const TileLayer& cells = m_stamp.planes[plane].cells;
    if (m_seed)
        return m_choices.isEmpty() ? emptyCell
                                   : cells.at(m_choices[scatter(tile, *m_seed) % m_choices.size()]);
    return cells.at(wrapped(tile - m_anchor, cells.size()));
}

CellSet Pattern::cellsAlong(QPoint from, QPoint to) const
{
    const QSize size = m_seed ? QSize(1, 1) : m_stamp.size();
    const CellSet blocks = lineCells(cellAt(from - m_anchor, size), cellAt(to - m_anchor, size));
    CellSet cells;
    blocks.forEach(blocks.bounds(), [&](QPoint block) {
        cells.add(QRect(m_anchor + QPoint(block.x() * size.width(), block.y() * size.height()), size));
    });
    return cells;
}

} // namespace ws
