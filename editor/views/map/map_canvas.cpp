#include "editor/views/map/map_canvas.h"

#include "core/render/standing.h"
#include "editor/edits/objects.h"
#include "editor/painting/layers.h"
#include "editor/painting/placing.h"
#include "editor/painting/tilesets.h"
#include "editor/views/canvas/marks.h"
#include "editor/views/map/map_overlay.h"

#include <QKeyEvent>
#include <QPainter>

namespace ws {

namespace {

/// With its tilesets' columns written out, so that stamps taken from it survive a renumbering.
TileMap pinnedMap(const Document& document, const Id& id)
{
    TileMap map = currentMap(document, id);
    map.id = id;
    for (TileMap::TilesetUse& use : map.tilesets)
        use.tileset.columns = columnsOf(use.tileset, tilesetImage(*document.world(), use.tileset).size());
    return map;
}

std::vector<TileLayer> cellsOf(const TileMap& map)
{
    std::vector<TileLayer> cells;
    cells.reserve(map.layers.size());
    for (const TileMap::Layer& layer : map.layers)
        cells.push_back(layer.file ? layer.file->cells : TileLayer());
    return cells;
}

/// The tiles that look different, if nothing but the map's layers has been painted on.
std::optional<QRect> paintedTiles(const std::vector<TileLayer>& before, const TileMap& after,
                                  const DocumentChange& change)
{
    if (!change.objects.isEmpty() || change.filesAddedOrRemoved || before.size() != after.layers.size())
        return std::nullopt;
    QStringList others = change.paths;
    QRect tiles;
    for (size_t index = 0; index < after.layers.size(); ++index) {
        const auto& now = after.layers[index].file;
        if (!now || before[index].size() != now->cells.size())
            return std::nullopt;
        for (const QRect& area : now->cells.differences(before[index]))
            tiles |= area.translated(after.origin);
        others.removeAll(after.layers[index].path);
    }
    return others.isEmpty() ? std::optional(tiles) : std::nullopt;
}

} // namespace

MapCanvas::MapCanvas(Workbench& workbench, Toolbox& toolbox, const Id& map, QWidget* parent)
    : ZoomCanvas(Edges::Loose, parent), m_workbench(workbench), m_toolbox(toolbox),
      m_map(pinnedMap(workbench.document(), map)),
      m_objects(std::make_unique<MapObjects>(workbench, toolbox, m_map)),
      m_layerChoice(std::make_unique<LayerChoice>(workbench, toolbox, m_map)), m_bounds(m_map.bounds()),
      m_cells(cellsOf(m_map))
{
    setAccessibleName(tr("Map"));
    m_focusTile = tilesOnMap(state(), state().player(), map).value(0, m_bounds.center());
    m_clock.start();
    m_animation.setSingleShot(true);
    m_animation.setInterval(100);
    connect(&m_animation, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    connect(&workbench.document(), &Document::changed, this, &MapCanvas::takeUpMap);
    connect(&toolbox, &Toolbox::changed, this, &MapCanvas::takeUpSettings);
    connect(&toolbox, &Toolbox::stampChanged, this, [this] { m_tool->shiftReleased(); });
    connect(&workbench.navigator(), &Navigator::selectionChanged, this, &MapCanvas::updateFrames);
    connect(m_layerChoice.get(), &LayerChoice::changed, this, &MapCanvas::layersChosen);
    connect(m_layerChoice.get(), &LayerChoice::changed, viewport(), qOverload<>(&QWidget::update));
    connect(m_layerChoice.get(), &LayerChoice::changedByItself, this, &MapCanvas::tellLayers);
    resetTool();
    takeUpSettings();
}

void MapCanvas::takeUpMap(const DocumentChange& change)
{
    m_map = pinnedMap(m_workbench.document(), mapId());
    const std::vector<TileLayer> before = std::exchange(m_cells, cellsOf(m_map));
    m_layerChoice->followMap();
    if (std::exchange(m_bounds, m_map.bounds()) != m_map.bounds()) {
        m_selection = m_selection.clipped(m_bounds);
        contentResized();
    }
    if (const std::optional<QRect> painted = paintedTiles(before, m_map, change))
        updateTiles(*painted);
    else
        viewport()->update();
    emit mapChanged();
}

void MapCanvas::updateTiles(const QRect& tiles)
{
    // From far away, marks are drawn in blocks of several pixels.
    constexpr int block = 16;
    viewport()->update(
        (areaOf(tiles).adjusted(-block, -block, block, block) & viewport()->rect()).toAlignedRect());
    updatePointer();
}

void MapCanvas::updateFrames()
{
    if (!isVisible())
        return;
    const QRect now = m_objects->selectedBox();
    for (const QRect& tiles : {std::exchange(m_framed, now), now}) {
        if (!tiles.isEmpty())
            updateTiles(tiles);
    }
    updatePointer();
}

/// The marks have probably moved with the pointer. If they reach further, paintEvent() asks again.
void MapCanvas::updatePointer()
{
    viewport()->update(m_marked);
    if (const std::optional<Pointer> over = pointer()) {
        const QPointF at = toView(over->at);
        const double tile = m_map.tileSize * zoom() + 4;
        const QRectF moved =
            m_marked.isEmpty() ? QRectF(at, at) : QRectF(m_marked).translated(at - m_markedAt);
        viewport()->update(moved.adjusted(-tile, -tile, tile, tile).toAlignedRect());
    }
}

/// Moving what is drawn already is cheaper than drawing it again, unless marks that depend on the view show.
void MapCanvas::slide(QPoint offset)
{
    const ToolSettings& settings = m_toolbox.settings();
    if (settings.showSolids || settings.minuteOfDay || settings.testPlayer.place == mapId() ||
        !m_selection.isEmpty() || isDragging()) {
        viewport()->update();
        return;
    }
    viewport()->scroll(offset.x(), offset.y(), viewport()->rect());
    viewport()->update(m_marked.translated(offset));
    updateFrames();
}

void MapCanvas::takeUpSettings()
{
    const ToolSettings& settings = m_toolbox.settings();
    if (m_toolKind != (settings.pick ? std::nullopt : std::optional(settings.tool))) {
        cancelDrag();
        resetTool();
    }
    viewport()->update();
}

void MapCanvas::resetTool()
{
    const ToolSettings& settings = m_toolbox.settings();
    m_toolKind = settings.pick ? std::nullopt : std::optional(settings.tool);
    m_dragTool.reset();
    m_tool = settings.pick ? makePickTool(*this) : toolInfo(settings.tool).make(*this);
    setToolCursor(settings.pick ? Qt::CrossCursor : Qt::ArrowCursor);
}

void MapCanvas::tellLayers()
{
    if (!isVisible())
        return;
    const QString now = m_layerChoice->isOnWhatStands()
                            ? tr("Working on what stands on the ground.")
                            : tr("Working on the layer \"%1\".").arg(layerTitle(m_map, layer()));
    m_workbench.showStatus(now + u' ' + tr("Click a layer to choose for yourself."));
}

Cell MapCanvas::cellAt(QPoint tile) const
{
    return m_map.layers.empty() ? emptyCell : m_map.cell(layer(), tile);
}

RowTest MapCanvas::tilesLike(QPoint tile, const QRect& within) const
{
    const auto file = m_map.layers.empty() ? nullptr : m_map.layers[layer()].file;
    return [file, within, origin = m_map.origin, wanted = cellAt(tile)](int y) {
        std::vector<Cell> row(within.width(), emptyCell);
        if (file)
            file->cells.readRow(QPoint(within.left(), y) - origin, row);
        return runsOf(row, within.left(), wanted);
    };
}

void MapCanvas::pickStamp(const CellSet& area, bool fromAllLayers)
{
    m_layerChoice->suit(area);
    QList<int> shown;
    for (int index = 0; index < std::ssize(m_map.layers); ++index)
        if (!m_map.layers[index].hidden)
            shown.append(index);
    Stamp stamp = stampFromMap(m_map, fromAllLayers ? shown : layers(), area);
    while (stamp.isEmpty() && !shown.isEmpty())
        stamp = stampFromMap(m_map, {shown.takeLast()}, area);
    if (!stamp.isEmpty())
        m_toolbox.setStamp(std::move(stamp));
}

void MapCanvas::setSelection(const CellSet& tiles)
{
    m_selection = tiles.clipped(m_bounds);
    viewport()->update();
}

void MapCanvas::moveSelectedTiles(QPoint offset, bool leaveCopy)
{
    if (const Status open = canPaint(m_map, layer()); !open) {
        emit refused(open.error());
        return;
    }
    Stroke stroke(m_workbench.document(), mapId(), leaveCopy ? tr("Copy Tiles") : tr("Move Tiles"));
    stroke.move(layers(), m_selection, offset, leaveCopy);
    if (m_layerChoice->isOnWhatStands() && !leaveCopy) {
        for (const ObjectOnTile& object :
             m_workbench.document().state().objectsIn(mapId(), m_selection.bounds()))
            if (m_selection.contains(object.tile) && m_bounds.contains(object.tile + offset))
                moveOnMap(stroke.edit(), object.id, {mapId(), object.tile}, object.tile + offset);
    }
    stroke.commit();
    setSelection(m_selection.translated(offset));
}

QRect MapCanvas::contentRect() const
{
    return {m_bounds.topLeft() * m_map.tileSize, m_bounds.size() * m_map.tileSize};
}

QPoint MapCanvas::tileAt(QPointF content) const
{
    return ws::cellAt(content, {m_map.tileSize, m_map.tileSize});
}

QRect MapCanvas::visibleTiles() const
{
    return {tileAt(visibleContent().topLeft()), tileAt(visibleContent().bottomRight())};
}

QRectF MapCanvas::areaOf(const QRect& tiles) const
{
    return toView(QRectF(QPointF(tiles.topLeft()) * m_map.tileSize, QSizeF(tiles.size()) * m_map.tileSize));
}

QPointF MapCanvas::pointOfInterest() const
{
    const std::optional<Pointer> over = pointer();
    return over && m_bounds.contains(tileAt(over->at)) ? over->at
                                                       : (visibleContent() & QRectF(contentRect())).center();
}

void MapCanvas::showTile(QPoint tile)
{
    m_focusTile = tile;
    contentResized();
    if (isVisible() && !visibleTiles().adjusted(2, 2, -2, -2).intersects({tile, tile}) &&
        !visibleTiles().contains(m_bounds))
        centreOn((tile + QPointF(0.5, 0.5)) * m_map.tileSize);
}

void MapCanvas::setDropTile(std::optional<QPoint> tile)
{
    m_dropTile = tile;
    viewport()->update();
}

void MapCanvas::placeView()
{
    const double comfortable = std::max(1, 32 / m_map.tileSize);
    const double zoom = std::clamp(fittingZoom(), comfortable, 2 * comfortable);
    const QRectF content = contentRect();
    const QPointF focus = (m_focusTile.value_or(m_bounds.center()) + QPointF(0.5, 0.5)) * m_map.tileSize;
    const auto nearest = [zoom](double wanted, double start, double length, int room) {
        const double half = std::min(length, room / zoom) / 2;
        return std::min(std::max(wanted, start + half), start + length - half);
    };
    lookAt(zoom, {nearest(focus.x(), content.left(), content.width(), viewport()->width()),
                  nearest(focus.y(), content.top(), content.height(), viewport()->height())});
}

void MapCanvas::showEvent(QShowEvent*)
{
    contentResized();
}

void MapCanvas::pressed(const Pointer& pointer)
{
    const bool captures = pointer.button == Qt::RightButton && m_toolKind;
    const std::shared_ptr<MapTool> tool = captures ? makeCaptureTool(*this) : m_tool;
    m_dragTool = tool;
    tool->press(onTile(pointer));
}

void MapCanvas::dragged(const Pointer& pointer)
{
    if (const std::shared_ptr<MapTool> tool = m_dragTool)
        tool->drag(onTile(pointer));
}

void MapCanvas::released(const Pointer& pointer)
{
    if (const std::shared_ptr<MapTool> tool = std::exchange(m_dragTool, nullptr))
        tool->release(onTile(pointer));
}

void MapCanvas::cancelled()
{
    resetTool();
}

bool MapCanvas::doubleClicked(const Pointer& pointer)
{
    return std::shared_ptr(m_tool)->doubleClick(onTile(pointer));
}

void MapCanvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Shift)
        m_tool->shiftReleased();
    ZoomCanvas::keyReleaseEvent(event);
}

void MapCanvas::paintPeople(MapOverlay& overlay) const
{
    constexpr int mostNames = 100;
    if (m_toolbox.settings().minuteOfDay) {
        int named = 0;
        for (const Id& id : state().definition().having(u"schedule"_s)) {
            const Placement placement = state().placement(id);
            if (placement.location == mapId() && placement.tile && visibleTiles().contains(*placement.tile) &&
                ++named <= mostNames)
                overlay.label(*placement.tile, displayName(state().definition(), id));
        }
    }
    if (const Spot& player = m_toolbox.settings().testPlayer; player.place == mapId() && player.tile) {
        const QColor green(30, 150, 70);
        overlay.frames({{state().player(), *player.tile}}, {}, green.lighter());
        overlay.label(*player.tile, tr("Playing"), green);
    }
}

/// Part by part, since the two strips that a pan uncovers span the whole view between them.
void MapCanvas::paintMap(QPainter& painter, const View& view, const QRegion& region)
{
    constexpr int mostParts = 16;
    // The renderer skips what is clipped. The window's own clip is the exact one, at any display scale.
    const QMargins slack(2, 2, 2, 2);
    for (const QRect& part : region.rectCount() <= mostParts ? region : QRegion(region.boundingRect())) {
        painter.setClipRect(part + slack);
        paintBackdrop(painter);
        m_workbench.renderer().draw(painter, state(), view);
        if (m_toolbox.settings().showAnimations && m_workbench.renderer().isAnimated() &&
            !m_animation.isActive())
            m_animation.start();
    }
    painter.setClipRect(region.boundingRect() + slack);
}

void MapCanvas::paintEvent(QPaintEvent* event)
{
    const ToolSettings& settings = m_toolbox.settings();
    const MapTool& tool = m_dragTool ? *m_dragTool : *m_tool;
    QPainter painter(viewport());
    View view{.place = mapId(),
              .origin = toContent({0, 0}),
              .zoom = zoom(),
              .size = viewport()->size(),
              .milliseconds = settings.showAnimations ? m_clock.elapsed() : 0,
              .showObjects = settings.showObjects,
              .showUnseen = true,
              .lighting = settings.minuteOfDay.has_value()};
    tool.adjust(view);
    paintMap(painter, view, event->region());

    MapOverlay overlay(painter, *this);
    overlay.border();
    if (settings.showSolids)
        overlay.solids();
    if (settings.showGrid)
        overlay.grid();
    overlay.tint(m_selection, palette().highlight().color());
    if (settings.showObjects && view.poses.isEmpty())
        overlay.frames(m_objects->selected(), {}, chosenColor);
    m_framed = m_objects->selectedBox();
    paintPeople(overlay);
    overlay.takeReach();
    const std::optional<Pointer> over = pointer();
    if (m_dropTile)
        overlay.tint(CellSet(QRect(*m_dropTile, *m_dropTile)), Qt::white);
    else if (over)
        tool.preview(overlay, onTile(*over));

    const QRect marked = view.poses.isEmpty() ? overlay.takeReach() : viewport()->rect();
    if (marked != m_marked)
        viewport()->update(QRegion(marked) + m_marked - event->region());
    m_marked = marked;
    m_markedAt = over ? toView(over->at) : QPointF();
}

} // namespace ws
