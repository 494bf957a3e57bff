#include "editor/painting/shapes.h"
#include "editor/painting/terrain_brush.h"
#include "editor/painting/tilesets.h"
#include "editor/views/map/map_canvas.h"
#include "editor/views/map/map_overlay.h"

namespace ws {

namespace {

/// Follows the mouse; with Shift, draws a line from the last click or from where the drag began.
class FreehandTool : public MapTool {
public:
    using MapTool::MapTool;

    void press(const TilePointer& pointer) override
    {
        m_stroke = begin();
        m_start = m_last = spotAt(pointer);
        m_isLine = pointer.shift();
        m_hasMoved = false;
        drag(pointer);
    }

    void drag(const TilePointer& pointer) override
    {
        const QPoint spot = spotAt(pointer);
        m_hasMoved = m_hasMoved || spot != m_start;
        if (!m_stroke || m_isLine)
            return;
        paint(*m_stroke, {m_start, std::exchange(m_last, spot), spot, pointer.control()});
        m_stroke->show();
    }

    void release(const TilePointer& pointer) override
    {
        if (m_stroke && m_isLine)
            paint(*m_stroke, nextSegment(pointer));
        m_lastClick = m_isLine || !m_hasMoved ? std::optional(spotAt(pointer)) : std::nullopt;
        finish(std::move(m_stroke));
    }

    void shiftReleased() override { m_lastClick.reset(); }

    void preview(MapOverlay& overlay, const TilePointer& pointer) const override
    {
        show(overlay, nextSegment(pointer));
    }

protected:
    struct Segment {
        QPoint start; ///< Of the whole stroke.
        QPoint from;
        QPoint to;
        bool isWide = false;
    };
    virtual QPoint spotAt(const TilePointer& pointer) const { return pointer.tile; }
    virtual std::unique_ptr<Stroke> begin() const = 0;
    virtual void paint(Stroke& stroke, const Segment& segment) const = 0;
    virtual void show(MapOverlay& overlay, const Segment& segment) const = 0;

private:
    Segment nextSegment(const TilePointer& pointer) const
    {
        const QPoint spot = spotAt(pointer);
        if (m_stroke && !m_isLine)
            return {m_start, spot, spot, pointer.control()};
        QPoint from = spot;
        if (m_stroke && m_hasMoved)
            from = m_start;
        else if (m_stroke || pointer.shift())
            from = m_lastClick.value_or(spot);
        return {from, from, spot, pointer.control()};
    }

    std::unique_ptr<Stroke> m_stroke;
    QPoint m_start;
    QPoint m_last;
    std::optional<QPoint> m_lastClick;
    bool m_isLine = false;
    bool m_hasMoved = false;
};

/// Where a stamp's top left corner goes when its middle is on `tile`.
QPoint stampCorner(const ToolSettings& settings, QPoint tile)
{
    return tile - QPoint(settings.stamp.size().width() / 2, settings.stamp.size().height() / 2);
}

class StampTool : public FreehandTool {
public:
    using FreehandTool::FreehandTool;

private:
    std::unique_ptr<Stroke> begin() const override
    {
        return hasStamp() ? beginStroke(Tr::tr("Paint")) : nullptr;
    }

    void paint(Stroke& stroke, const Segment& segment) const override
    {
        const Pattern pattern = patternFrom(stampCorner(settings(), segment.start));
        stroke.paint(pattern, canvas().layer(), pattern.cellsAlong(segment.from, segment.to));
    }

    void show(MapOverlay& overlay, const Segment& segment) const override
    {
        const Pattern pattern = patternFrom(stampCorner(settings(), segment.start));
        overlay.ghost(pattern, paintable(pattern.cellsAlong(segment.from, segment.to)));
    }
};

class EraserTool : public FreehandTool {
public:
    using FreehandTool::FreehandTool;

private:
    std::unique_ptr<Stroke> begin() const override { return beginStroke(Tr::tr("Erase")); }

    void paint(Stroke& stroke, const Segment& segment) const override
    {
        stroke.erase(canvas().layers(), lineCells(segment.from, segment.to, settings().size));
    }

    void show(MapOverlay& overlay, const Segment& segment) const override
    {
        overlay.tint(paintable(lineCells(segment.from, segment.to, settings().size)), MapOverlay::erasing);
    }
};

class TerrainTool : public FreehandTool {
public:
    using FreehandTool::FreehandTool;

private:
    std::optional<TerrainInUse> chosenTerrain() const
    {
        return findTerrain(canvas().map(), settings().terrain);
    }

    QPoint spotAt(const TilePointer& pointer) const override
    {
        const std::optional<TerrainInUse> found = chosenTerrain();
        if (!found || found->terrain.type == Terrain::Type::Blob || widthOf(pointer.control()) % 2 == 0)
            return pointer.tile;
        return (pointer.at / canvas().map().tileSize).toPoint();
    }

    int widthOf(bool isWide) const { return settings().size + (isWide ? 1 : 0); }

    TerrainBrush::Changes changesFor(const Segment& segment, const TerrainBrush::Ground& ground) const
    {
        const std::optional<TerrainInUse> found = chosenTerrain();
        if (!found)
            return {};
        const TerrainBrush brush(found->terrain, found->first, canvas().map().bounds(),
                                 canvas().toolbox().seed());
        return brush.changes(ground, lineCells(segment.from, segment.to, widthOf(segment.isWide)),
                             settings().erasesTerrain);
    }

    std::unique_ptr<Stroke> begin() const override
    {
        if (chosenTerrain())
            return beginStroke(Tr::tr("Paint Terrain"));
        emit canvas().refused(
            Tr::tr("Choose a terrain in the Tiles panel. Terrains are marked in the tileset's editor."));
        return nullptr;
    }

    void paint(Stroke& stroke, const Segment& segment) const override
    {
        const int layer = canvas().layer();
        const auto changes = changesFor(segment, [&](QPoint tile) { return stroke.at(layer, tile); });
        for (const auto& [tile, cell] : changes.asKeyValueRange())
            stroke.set(layer, tile, cell);
    }

    void show(MapOverlay& overlay, const Segment& segment) const override
    {
        const auto changes = changesFor(segment, [this](QPoint tile) { return canvas().cellAt(tile); });
        CellSet area(QRect(segment.to, segment.to));
        for (const auto& [tile, cell] : changes.asKeyValueRange())
            area.add({tile, tile});
        area = paintable(area);
        overlay.ghost(canvas().map(), area, [&](QPoint tile) { return changes.value(tile, emptyCell); });
        overlay.outline(area, settings().erasesTerrain ? MapOverlay::erasing : QColor(Qt::white));
    }
};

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
        const CellTest isAlike = canvas().matcherFor(pointer.tile);
        if (selection.isEmpty())
            return floodCells(within, pointer.tile, isAlike);
        return floodCells(within & selection.bounds(), pointer.tile,
                          [&](QPoint tile) { return selection.contains(tile) && isAlike(tile); });
    }

    std::unique_ptr<Stroke> m_stroke;
};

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

std::unique_ptr<MapTool> makeStampTool(MapCanvas& canvas)
{
    return std::make_unique<StampTool>(canvas);
}

std::unique_ptr<MapTool> makeEraserTool(MapCanvas& canvas)
{
    return std::make_unique<EraserTool>(canvas);
}

std::unique_ptr<MapTool> makeTerrainTool(MapCanvas& canvas)
{
    return std::make_unique<TerrainTool>(canvas);
}

std::unique_ptr<MapTool> makeShapeTool(MapCanvas& canvas)
{
    return std::make_unique<ShapeTool>(canvas);
}

std::unique_ptr<MapTool> makeFillTool(MapCanvas& canvas)
{
    return std::make_unique<FillTool>(canvas);
}

std::unique_ptr<MapTool> makeCaptureTool(MapCanvas& canvas)
{
    return std::make_unique<CaptureTool>(canvas);
}

} // namespace ws
