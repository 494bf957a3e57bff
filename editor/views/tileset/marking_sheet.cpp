#include "editor/views/tileset/marking_sheet.h"

#include "editor/painting/shapes.h"
#include "editor/painting/sheet_values.h"
#include "editor/painting/terrain_marks.h"
#include "editor/painting/tilesets.h"

#include <QPainter>

namespace ws {

void paintTerrainMask(QPainter& painter, const QRectF& tile, Terrain::Type type, int mask,
                      const QColor& color)
{
    const QTransform toTile(tile.width(), 0, 0, tile.height(), tile.left(), tile.top());
    for (const QRectF& part : markedAreas(type, mask))
        painter.fillRect(toTile.mapRect(part), color);
}

MarkingSheet::MarkingSheet(Document& document) : m_document(document)
{
    setLargestTile(48);
}

void MarkingSheet::setMode(Mode mode)
{
    cancelDrag();
    m_mode = mode;
    setToolCursor(marksByDragging() ? Qt::CrossCursor : Qt::ArrowCursor);
    if (marksByDragging())
        setSelection({});
}

void MarkingSheet::setTerrainName(const QString& name)
{
    if (std::exchange(m_terrainName, name) == name)
        return;
    if (const std::optional<Terrain> marked = terrain();
        m_mode == Mode::Terrain && marked && !marked->pieces.isEmpty())
        reveal(placeOf(marked->pieces.at(marked->pieces.size() / 2).tile));
    viewport()->update();
}

std::optional<Terrain> MarkingSheet::terrain() const
{
    const auto found = std::ranges::find(tileset().terrains, m_terrainName, &Terrain::name);
    return found == tileset().terrains.end() ? std::nullopt : std::optional(*found);
}

void MarkingSheet::paintMarks(QPainter& painter, int tile, const QRectF& area) const
{
    if (m_mode == Mode::Solid && tileset().solid.contains(tile)) {
        painter.fillRect(area, QColor(255, 30, 30, 110));
        const double inset = area.width() * 0.36;
        const QRectF cross = area.adjusted(inset, inset, -inset, -inset);
        painter.setPen(QPen(Qt::white, 2));
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
    } else if (const std::optional<Terrain> marked = m_mode == Mode::Terrain ? terrain() : std::nullopt) {
        const std::optional<int> mask = maskOfTile(*marked, tile);
        if (!mask)
            return;
        paintTerrainMask(painter, area, marked->type, *mask, QColor(255, 0, 200, 135));
        painter.setPen(QPen(Qt::white, 0));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area.adjusted(0, 0, -1, -1));
    } else if (!marksByDragging() && tileset().animations.contains(tile)) {
        const QPointF corner = area.bottomRight() - QPointF(3, 3);
        painter.setPen(QPen(Qt::black, 1));
        painter.setBrush(Qt::white);
        painter.drawPolygon(
            QPolygonF({corner - QPointF(8, 0), corner - QPointF(8, 10), corner - QPointF(0, 5)}));
    }
}

int MarkingSheet::partUnder(const Terrain& terrain, QPointF point) const
{
    return partAt(terrain.type, point / tileset().tileSize - placeAt({point}));
}

void MarkingSheet::markTerrain(Terrain& terrain, int tile, QPointF point) const
{
    const int whole = terrain.type == Terrain::Type::Corner ? 0xF : 0xFF;
    if (m_start.button == Qt::RightButton)
        setMaskOfTile(terrain, tile, std::nullopt);
    else if (m_start.shift() || m_start.control())
        setMaskOfTile(terrain, tile, m_start.shift() ? whole : 0);
    else
        setMarked(terrain, tile, partUnder(terrain, point), m_marks);
}

void MarkingSheet::pressed(const Pointer& pointer)
{
    if (!marksByDragging()) {
        TileSheet::pressed(pointer);
        return;
    }
    const int tile = tileAt(placeAt(pointer)).value_or(-1);
    const std::optional<Terrain> marked = terrain();
    if (m_mode == Mode::Solid)
        m_marks = pointer.button == Qt::LeftButton && !tileset().solid.contains(tile);
    else if (marked)
        m_marks = !isMarked(*marked, tile, partUnder(*marked, pointer.at));
    m_edit = std::make_unique<Edit>(m_document,
                                    m_mode == Mode::Solid ? tr("Mark Solid Tiles") : tr("Mark Terrain"));
    m_start = pointer;
    m_last = pointer.at;
    dragged(pointer);
}

void MarkingSheet::dragged(const Pointer& pointer)
{
    if (!m_edit) {
        TileSheet::dragged(pointer);
        return;
    }
    const Tileset before = tileset();
    TileRanges solid = before.solid;
    std::optional<Terrain> marked = m_mode == Mode::Terrain ? terrain() : std::nullopt;
    const QString wasMarked = marked ? writeTerrain(*marked) : QString();
    for (const QPoint pixel :
         linePoints(cellAt(std::exchange(m_last, pointer.at), {1, 1}), cellAt(pointer.at, {1, 1}))) {
        const QPointF point = pixel + QPointF(0.5, 0.5);
        const std::optional<int> tile = tileAt(placeAt({point}));
        if (tile && m_mode == Mode::Solid)
            solid.set(*tile, m_marks);
        else if (tile && marked)
            markTerrain(*marked, *tile, point);
    }
    if (solid.toString() != before.solid.toString())
        putProperty(*m_edit, before.sheet, u"solid"_s, solid.toString());
    if (marked && writeTerrain(*marked) != wasMarked)
        setTerrain(*m_edit, before.sheet, *marked);
}

void MarkingSheet::released(const Pointer& pointer)
{
    if (const std::unique_ptr<Edit> edit = std::move(m_edit))
        edit->commit();
    else
        TileSheet::released(pointer);
}

void MarkingSheet::cancelled()
{
    m_edit.reset();
    TileSheet::cancelled();
}

bool MarkingSheet::doubleClicked(const Pointer& pointer)
{
    return m_mode == Mode::Choose && TileSheet::doubleClicked(pointer);
}

} // namespace ws
