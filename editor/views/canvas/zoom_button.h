#pragma once

#include "editor/views/canvas/zoom_canvas.h"

#include <QToolButton>
#include <functional>

namespace ws {

/// Shows a canvas's zoom, and offers others.
class ZoomButton : public QToolButton {
    Q_OBJECT

public:
    explicit ZoomButton(ZoomCanvas& canvas);
};

/// A line of text with the zoom at its end.
QLayout* makeFooter(QWidget* text, ZoomCanvas& canvas);
/// Zoom in, zoom out, actual size and fit, with their keys.
QList<QAction*> makeZoomActions(QObject* parent, const std::function<ZoomCanvas*()>& canvas);

} // namespace ws
