#include "editor/painting/terrain_brush.h"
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

    void press(const TilePointer& pointer) override
    {
        // Someone who is clearing things away and misses one does not want a hole in the ground.
        if (!canvas().layerChoice().isOnWhatStands())
            canvas().layerChoice().suit(lineCells(pointer.tile, pointer.tile, settings().size));
        FreehandTool::press(pointer);
    }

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
        return brush.changes(ground, joinedLineCells(segment.from, segment.to, widthOf(segment.isWide)),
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

} // namespace ws
