#include "editor/views/map/map_tool.h"

#include "editor/painting/layers.h"
#include "editor/views/map/map_canvas.h"

namespace ws {

const ToolSettings& MapTool::settings() const
{
    return m_canvas.toolbox().settings();
}

Pattern MapTool::patternFrom(QPoint anchor) const
{
    return {m_canvas.layerChoice().brush(), anchor,
            settings().random ? std::optional(m_canvas.toolbox().seed()) : std::nullopt};
}

bool MapTool::hasStamp() const
{
    if (settings().stamp.isEmpty())
        emit m_canvas.refused(
            Tr::tr("Choose a tile in the Tiles panel first, or right-click one on the map."));
    return !settings().stamp.isEmpty();
}

std::unique_ptr<Stroke> MapTool::beginStroke(const QString& label) const
{
    if (const Status open = canPaint(m_canvas.map(), m_canvas.layer()); !open) {
        emit m_canvas.refused(open.error());
        return nullptr;
    }
    auto stroke = std::make_unique<Stroke>(m_canvas.workbench().document(), m_canvas.mapId(), label);
    stroke->limitTo(m_canvas.selection());
    return stroke;
}

void MapTool::finish(std::unique_ptr<Stroke> stroke) const
{
    if (!stroke)
        return;
    if (!stroke->commit() && !m_canvas.selection().isEmpty())
        emit m_canvas.refused(Tr::tr("Only the selected tiles can be painted. Esc clears the selection."));
    m_canvas.toolbox().reseed();
}

CellSet MapTool::paintable(const CellSet& area) const
{
    const CellSet shown = area.clipped(m_canvas.visibleTiles() & m_canvas.map().bounds());
    return m_canvas.selection().isEmpty() ? shown
                                          : shown.intersected(m_canvas.selection().clipped(shown.bounds()));
}

const std::vector<ToolInfo>& allTools()
{
    const auto selectHint = [](const QString& start) {
        return start + u' ' + Tr::tr("Shift adds, Ctrl takes away.");
    };
    static const std::vector<ToolInfo> tools{
        {Tool::Objects, "objectTool", Tr::tr("Select Objects"), "cursor-fill", Qt::Key_V,
         Tr::tr("Right-click to add things, link doors or play."), makeObjectTool},
        {Tool::Stamp, "stampTool", Tr::tr("Stamp Brush"), "brush-fill", Qt::Key_B,
         Tr::tr("Shift draws a line. Right-click picks up tiles."), makeStampTool},
        {Tool::Terrain, "terrainTool", Tr::tr("Terrain Brush"), "tree-fill", Qt::Key_T,
         Tr::tr("Ctrl paints wider. Shift draws a line."), makeTerrainTool},
        {Tool::Fill, "fillTool", Tr::tr("Bucket Fill"), "paint-bucket", Qt::Key_F,
         Tr::tr("Click an area. Shift fills the selection."), makeFillTool},
        {Tool::Line, "lineTool", Tr::tr("Line"), "slash-lg", Qt::Key_L,
         Tr::tr("Drag a line. Shift keeps it straight."), makeShapeTool},
        {Tool::Rectangle, "rectangleTool", Tr::tr("Rectangle"), "square-fill", Qt::Key_P,
         Tr::tr("Drag a rectangle. Shift makes a square."), makeShapeTool},
        {Tool::Ellipse, "ellipseTool", Tr::tr("Ellipse"), "circle-fill", Qt::Key_C,
         Tr::tr("Drag an ellipse. Shift makes a circle."), makeShapeTool},
        {Tool::Eraser, "eraserTool", Tr::tr("Eraser"), "eraser-fill", Qt::Key_E,
         Tr::tr("Drag to erase. Right-drag erases a rectangle."), makeEraserTool},
        {Tool::Select, "selectTool", Tr::tr("Select Tiles"), "bounding-box", Qt::Key_R,
         selectHint(Tr::tr("Drag it to move it.")), makeSelectTool},
        {Tool::Wand, "wandTool", Tr::tr("Magic Wand"), "magic", Qt::Key_W,
         selectHint(Tr::tr("Selects an area.")), makeSelectTool},
        {Tool::SameTile, "sameTileTool", Tr::tr("Select Same Tile"), "ui-checks-grid", Qt::Key_S,
         selectHint(Tr::tr("Selects all alike.")), makeSelectTool}};
    return tools;
}

const ToolInfo& toolInfo(Tool tool)
{
    return allTools()[static_cast<size_t>(tool)];
}

} // namespace ws
