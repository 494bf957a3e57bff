#pragma once

#include "editor/views/map/map_canvas.h"

#include <QPointer>

namespace ws {

/// A panel that is about whichever map is showing.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    /// Null while no map shows.
    void setCanvas(MapCanvas* canvas);

protected:
    MapCanvas* canvas() const { return m_canvas; }
    /// After any change to the map, so it must be cheap when little has changed. There is a canvas.
    virtual void refresh() = 0;
    virtual void viewMoved() {}

private:
    QPointer<MapCanvas> m_canvas;
};

} // namespace ws
