#pragma once

#include "editor/painting/stroke.h"
#include "editor/views/canvas/zoom_canvas.h"
#include "editor/views/map/toolbox.h"

namespace ws {

class MapCanvas;
class MapOverlay;
struct View;

struct TilePointer : Pointer {
    QPoint tile;
};

/// What the mouse does on a map. A drag is cancelled by destroying its tool, and with that its Stroke.
class MapTool {
public:
    explicit MapTool(MapCanvas& canvas) : m_canvas(canvas) {}
    virtual ~MapTool() = default;

    virtual void press(const TilePointer& pointer) = 0;
    virtual void drag(const TilePointer& /*pointer*/) {}
    virtual void release(const TilePointer& /*pointer*/) {}
    /// Whether it made use of it.
    virtual bool doubleClick(const TilePointer& /*pointer*/) { return false; }
    virtual void shiftReleased() {}
    /// Before the map is drawn.
    virtual void adjust(View& /*view*/) const {}
    /// Shows what a click or a release would do.
    virtual void preview(MapOverlay& overlay, const TilePointer& pointer) const = 0;

protected:
    MapCanvas& canvas() const { return m_canvas; }
    const ToolSettings& settings() const;
    /// The stamp, as the settings spread it.
    Pattern patternFrom(QPoint anchor) const;
    /// Tells the user if there is none.
    bool hasStamp() const;
    /// Limited to the selection. Null, after telling the user why, if the current layer cannot be painted.
    std::unique_ptr<Stroke> beginStroke(const QString& label) const;
    void finish(std::unique_ptr<Stroke> stroke) const;
    /// The part of an area that a stroke would reach.
    CellSet paintable(const CellSet& area) const;

private:
    MapCanvas& m_canvas;
};

/// How a tool presents itself.
struct ToolInfo {
    Tool tool;
    const char* name;
    QString text;
    const char* icon;
    Qt::Key key;
    QString hint;
    std::function<std::unique_ptr<MapTool>(MapCanvas&)> make;
};
/// In the order of the enumeration, and of the tool bar.
const std::vector<ToolInfo>& allTools();
const ToolInfo& toolInfo(Tool tool);

std::unique_ptr<MapTool> makeObjectTool(MapCanvas& canvas);
std::unique_ptr<MapTool> makeStampTool(MapCanvas& canvas);
std::unique_ptr<MapTool> makeShapeTool(MapCanvas& canvas);
std::unique_ptr<MapTool> makeFillTool(MapCanvas& canvas);
std::unique_ptr<MapTool> makeEraserTool(MapCanvas& canvas);
std::unique_ptr<MapTool> makeTerrainTool(MapCanvas& canvas);
std::unique_ptr<MapTool> makeSelectTool(MapCanvas& canvas);
/// The right button, whatever the tool.
std::unique_ptr<MapTool> makeCaptureTool(MapCanvas& canvas);
/// Answers ToolSettings::pick.
std::unique_ptr<MapTool> makePickTool(MapCanvas& canvas);

} // namespace ws
