#include "editor/views/map/map_panel.h"

namespace ws {

void MapPanel::setCanvas(MapCanvas* canvas)
{
    if (m_canvas)
        m_canvas->disconnect(this);
    m_canvas = canvas;
    setEnabled(canvas != nullptr);
    if (!canvas)
        return;
    connect(canvas, &MapCanvas::mapChanged, this, &MapPanel::refresh);
    connect(canvas, &MapCanvas::layersChosen, this, &MapPanel::refresh);
    connect(canvas, &MapCanvas::viewChanged, this, &MapPanel::viewMoved);
    refresh();
}

} // namespace ws
