#include "editor/views/map/map_canvas.h"
#include "editor/views/map/map_overlay.h"

namespace ws {

namespace {

class ShapeTool : public MapTool {
public:
    using MapTool::MapTool;

    void press(const TilePointer& pointer) override
    {
        m_stroke = hasStamp() ? beginStroke(toolInfo(settings().tool).text) : nullptr;
        m_start = pointer.tile;
    }

    void release(const TilePointer& pointer) override
    {
        if (m_stroke) {
            const CellSet area = shapeTo(pointer);
            m_stroke->paint(patternFrom(area.bounds().topLeft()), canvas().layer(), area);
        }
        finish(std::move(m_stroke));
    }

    void preview(MapOverlay& overlay, const TilePointer& pointer) const override
    {
        const CellSet area = shapeTo(pointer);
        overlay.ghost(patternFrom(area.bounds().topLeft()), paintable(area));
        if (m_stroke)
            overlay.measure(area.bounds(), pointer.tile);
    }

private:
    CellSet shapeTo(const TilePointer& pointer) const
    {
        const QPoint start = m_stroke ? m_start : pointer.tile;
        if (settings().tool == Tool::Line)
            return lineCells(start, pointer.shift() ? straightEnd(start, pointer.tile) : pointer.tile);
        const QRect box =
            boxAround(start, pointer.shift() ? squareCorner(start, pointer.tile) : pointer.tile);
        const CellSet area = settings().tool == Tool::Ellipse ? ellipseCells(box) : CellSet(box);
        return settings().outline ? area.outline() : area;
    }

    std::unique_ptr<Stroke> m_stroke;
    QPoint m_start;
};

class FillTool : public MapTool {
public:
    using MapTool::MapTool;

    void press(const TilePointer& pointer) override
    {
        m_stroke = hasStamp() ? beginStroke(Tr::tr("Fill")) : nullptr;
        if (!m_stroke)
            return;
        m_stroke->paint(patternFrom(pointer.tile), canvas().layer(),
                        areaAt(pointer, canvas().map().bounds()));
        m_stroke->show();
    }

    void release(const TilePointer&) override { finish(std::move(m_stroke)); }

    void preview(MapOverlay& overlay, const TilePointer& pointer) const override
    {
        if (m_stroke)
            return;
        // Only what is near the pointer, so that hovering costs the same at any zoom.
        const QPoint reach(40, 24);
        const QRect near = QRect(pointer.tile - reach, pointer.tile + reach) & canvas().map().bounds();
        overlay.ghost(patternFrom(pointer.tile), paintable(areaAt(pointer, near)));
    }

private:
    CellSet areaAt(const TilePointer& pointer, const QRect& within) const
    {
        const CellSet& selection = canvas().selection();
        if (pointer.shift() && selection.contains(pointer.tile))
            return selection;
        const RowTest alike = canvas().tilesLike(pointer.tile, within);
        if (selection.isEmpty())
            return floodCells(within, pointer.tile, alike);
        const CellSet open =
            matchingRows(within & selection.bounds(), alike).intersected(selection.clipped(within));
        return floodCells(within, pointer.tile, [&](int y) { return open.row(y); });
    }

    std::unique_ptr<Stroke> m_stroke;
};

} // namespace

std::unique_ptr<MapTool> makeShapeTool(MapCanvas& canvas)
{
    return std::make_unique<ShapeTool>(canvas);
}

std::unique_ptr<MapTool> makeFillTool(MapCanvas& canvas)
{
    return std::make_unique<FillTool>(canvas);
}

} // namespace ws
