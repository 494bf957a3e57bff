#include "editor/painting/tilesets.h"
#include "editor/views/map/map_canvas.h"
#include "editor/views/map/map_overlay.h"

namespace ws {

namespace {

/// Picks up a stamp or a terrain, erases a rectangle, or asks for the menu.
class CaptureTool : public MapTool {
public:
    using MapTool::MapTool;

    void press(const TilePointer& pointer) override { m_start = pointer.tile; }

    void release(const TilePointer& pointer) override
    {
        const Tool tool = settings().tool;
        const bool isClick = pointer.tile == m_start;
        const CellSet area(boxAround(m_start, pointer.tile) & canvas().map().bounds());
        const bool paints = paintsWithStamp(tool) || tool == Tool::Terrain || tool == Tool::Eraser;
        if (isClick && (!paints || pointer.control())) {
            emit canvas().menuRequested(pointer.at);
        } else if (tool == Tool::Eraser && !isClick) {
            canvas().layerChoice().suit(area);
            if (std::unique_ptr<Stroke> stroke = beginStroke(Tr::tr("Erase"))) {
                stroke->erase(canvas().layers(), area);
                finish(std::move(stroke));
            }
        } else if (tool != Tool::Terrain || !isClick || !pickTerrain(pointer.tile)) {
            canvas().pickStamp(area, pointer.shift());
        }
    }

    void preview(MapOverlay& overlay, const TilePointer& pointer) const override
    {
        const QRect box = boxAround(m_start, pointer.tile);
        overlay.tint(CellSet(box), settings().tool == Tool::Eraser ? MapOverlay::erasing : QColor(Qt::white));
        overlay.measure(box, pointer.tile);
    }

private:
    bool pickTerrain(QPoint tile) const
    {
        const Cell cell = canvas().cellAt(tile);
        const TileMap::TilesetUse* use =
            cell == emptyCell ? nullptr : canvas().map().tilesetFor(tileNumber(cell));
        if (!use)
            return false;
        for (const Terrain& terrain : use->tileset.terrains) {
            for (const Terrain::Piece& piece : terrain.pieces) {
                const bool isBare = terrain.type == Terrain::Type::Corner && piece.mask == 0;
                if (piece.tile != tileNumber(cell) - use->first || isBare)
                    continue;
                canvas().toolbox().set(&ToolSettings::terrain,
                                       TerrainChoice{tilesetKey(use->tileset), terrain.name});
                return true;
            }
        }
        return false;
    }

    QPoint m_start;
};

} // namespace

std::unique_ptr<MapTool> makeCaptureTool(MapCanvas& canvas)
{
    return std::make_unique<CaptureTool>(canvas);
}

} // namespace ws
