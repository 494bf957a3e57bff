#include "core/render/renderer.h"
#include "editor/edits/objects.h"
#include "editor/painting/placing.h"
#include "editor/views/map/map_canvas.h"
#include "editor/views/map/map_overlay.h"

namespace ws {

namespace {

/// The rectangle, the wand and the same tile. With any of them, the selection can be dragged.
class SelectTool : public MapTool {
public:
    using MapTool::MapTool;

    void press(const TilePointer& pointer) override
    {
        m_start = pointer;
        m_isMoving = !pointer.modifiers && canvas().selection().contains(pointer.tile);
        if (m_isMoving)
            m_lifted = stampFromMap(canvas().map(), canvas().layers(),
                                    canvas().selection().clipped(canvas().visibleTiles()));
    }

    void release(const TilePointer& pointer) override
    {
        const TilePointer start = *std::exchange(m_start, std::nullopt);
        if (m_isMoving && pointer.tile != start.tile) {
            canvas().moveSelectedTiles(pointer.tile - start.tile, pointer.control());
            return;
        }
        // What is added to a selection is meant on the same layers.
        if (!start.modifiers || canvas().selection().isEmpty())
            canvas().layerChoice().suit(CellSet(
                boxAround(settings().tool == Tool::Select ? start.tile : pointer.tile, pointer.tile)));
        const CellSet area = areaBetween(start, pointer);
        const CellSet& old = canvas().selection();
        if (start.shift() && start.control())
            canvas().setSelection(old.intersected(area));
        else if (start.shift())
            canvas().setSelection(old.united(area));
        else
            canvas().setSelection(start.control() ? old.subtracted(area) : area);
    }

    void preview(MapOverlay& overlay, const TilePointer& pointer) const override
    {
        if (m_start && m_isMoving) {
            const QPoint offset = pointer.tile - m_start->tile;
            const CellSet lifted = canvas().selection().clipped(canvas().visibleTiles()).translated(offset);
            overlay.ghost(Pattern(m_lifted, lifted.bounds().topLeft()), lifted);
        } else if (m_start && settings().tool == Tool::Select) {
            overlay.tint(CellSet(boxAround(m_start->tile, pointer.tile)),
                         canvas().palette().highlight().color());
            overlay.measure(boxAround(m_start->tile, pointer.tile), pointer.tile);
        } else {
            overlay.outline(CellSet(QRect(pointer.tile, pointer.tile)), Qt::white);
        }
    }

private:
    CellSet areaBetween(const TilePointer& start, const TilePointer& end) const
    {
        const QRect bounds = canvas().map().bounds();
        if (settings().tool == Tool::Select) {
            const bool isClick =
                (end.at - start.at).manhattanLength() * canvas().zoom() < 3 && !start.modifiers;
            return isClick ? CellSet() : CellSet(boxAround(start.tile, end.tile) & bounds);
        }
        if (!bounds.contains(end.tile))
            return {};
        const RowTest alike = canvas().tilesLike(end.tile, bounds);
        return settings().tool == Tool::Wand ? floodCells(bounds, end.tile, alike)
                                             : matchingRows(bounds, alike);
    }

    std::optional<TilePointer> m_start;
    bool m_isMoving = false;
    Stamp m_lifted;
};

class ObjectTool : public MapTool {
public:
    using MapTool::MapTool;

    void press(const TilePointer& pointer) override
    {
        m_start = m_now = pointer.tile;
        m_under = canvas().objects().at(pointer.at);
        const QStringList selected = navigator().selection();
        m_wasSelected = std::ranges::any_of(m_under, [&](const Id& id) { return selected.contains(id); });
        if (m_under.isEmpty())
            return;
        if (pointer.shift() || pointer.control()) {
            QStringList toggled = selected;
            if (!toggled.removeOne(m_under.front()))
                toggled.append(m_under.front());
            navigator().select(toggled);
        } else if (!m_wasSelected) {
            navigator().select({m_under.front()});
        }
    }

    void drag(const TilePointer& pointer) override { m_now = pointer.tile; }

    void release(const TilePointer& pointer) override
    {
        const QPoint start = *std::exchange(m_start, std::nullopt);
        const bool adds = pointer.shift() || pointer.control();
        if (m_under.isEmpty()) {
            QStringList ids = adds ? navigator().selection() : QStringList();
            for (const ObjectOnTile& object :
                 canvas().state().objectsIn(canvas().mapId(), boxAround(start, m_now)))
                ids.append(object.id);
            ids.removeDuplicates();
            navigator().select(ids.isEmpty() && !adds ? QStringList{canvas().mapId()} : ids);
        } else if (m_now != start) {
            canvas().objects().moveSelected(m_now - start);
        } else if (m_wasSelected && !adds) {
            // Each click on a pile goes one further down it.
            const qsizetype shown =
                navigator().selection().size() == 1 ? m_under.indexOf(navigator().selection().front()) : -1;
            navigator().select({m_under[(shown + 1) % m_under.size()]});
        }
    }

    bool doubleClick(const TilePointer& pointer) override
    {
        const QStringList under = canvas().objects().at(pointer.at);
        if (under.isEmpty())
            return false;
        if (const std::optional<Spot> target =
                destinationOf(canvas().state(), under.front(), canvas().mapId()))
            emit navigator().mapRequested(*target);
        else if (canvas().state().definition().stated(under.front(), u"on.talk"))
            emit navigator().ruleRequested(under.front(), u"on.talk"_s);
        else
            emit navigator().propertyRequested(under.front(), u"name"_s);
        return true;
    }

    void adjust(View& view) const override
    {
        // Far away, a pose would cost the cached picture of all the other objects. The frames still move.
        if (!isMoving() || view.zoom * canvas().map().tileSize < 8)
            return;
        const QPoint offset = canvas().objects().offsetWithinMap(m_now - *m_start);
        for (const ObjectOnTile& object : canvas().objects().selected())
            view.poses.insert(object.id, {.tile = object.tile + offset});
    }

    void preview(MapOverlay& overlay, const TilePointer& pointer) const override
    {
        if (isMoving()) {
            overlay.frames(canvas().objects().selected(),
                           canvas().objects().offsetWithinMap(m_now - *m_start), Qt::white);
        } else if (m_start && m_under.isEmpty()) {
            overlay.tint(CellSet(boxAround(*m_start, m_now)), canvas().palette().highlight().color());
        } else if (const QStringList under = canvas().objects().at(pointer.at); !under.isEmpty()) {
            const QString name = displayName(canvas().state().definition(), under.front());
            overlay.label(pointer.tile, under.size() == 1
                                            ? name
                                            : Tr::tr("%1, and %2 more").arg(name).arg(under.size() - 1));
        }
    }

private:
    Navigator& navigator() const { return canvas().workbench().navigator(); }
    bool isMoving() const { return m_start && !m_under.isEmpty() && m_now != *m_start; }

    std::optional<QPoint> m_start;
    QPoint m_now;
    QStringList m_under;
    bool m_wasSelected = false;
};

class PickTool : public MapTool {
public:
    using MapTool::MapTool;

    void press(const TilePointer&) override {}

    void release(const TilePointer& pointer) override
    {
        const std::optional<TilePick> pick = settings().pick;
        if (!pick || (pointer.button == Qt::LeftButton && !canvas().map().bounds().contains(pointer.tile)))
            return;
        const Spot spot{canvas().mapId(), pointer.tile};
        canvas().toolbox().set(&ToolSettings::pick, std::nullopt);
        if (pointer.button == Qt::LeftButton)
            pick->picked(spot);
    }

    void preview(MapOverlay& overlay, const TilePointer& pointer) const override
    {
        if (!canvas().map().bounds().contains(pointer.tile))
            return;
        overlay.tint(CellSet(QRect(pointer.tile, pointer.tile)), Qt::white);
        overlay.label(pointer.tile, writePoint(pointer.tile));
    }
};

} // namespace

std::unique_ptr<MapTool> makeSelectTool(MapCanvas& canvas)
{
    return std::make_unique<SelectTool>(canvas);
}

std::unique_ptr<MapTool> makeObjectTool(MapCanvas& canvas)
{
    return std::make_unique<ObjectTool>(canvas);
}

std::unique_ptr<MapTool> makePickTool(MapCanvas& canvas)
{
    return std::make_unique<PickTool>(canvas);
}

} // namespace ws
