#pragma once

#include "editor/views/canvas/zoom_canvas.h"

namespace ws::test {

/// Mouse events for a canvas, at points of its viewport.
struct Mouse {
    ZoomCanvas& canvas;
    Qt::MouseButton button = Qt::LeftButton;
    Qt::KeyboardModifiers modifiers;

    void hover(QPointF at) const;
    void press(QPointF at) const;
    void move(QPointF at) const;
    void release(QPointF at) const;
    /// Presses at the first point and lets go at the last.
    void drag(const QList<QPointF>& path) const;
    void doubleClick(QPointF at) const;
};

} // namespace ws::test
