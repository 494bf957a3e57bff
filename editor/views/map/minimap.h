#pragma once

#include "editor/views/map/map_panel.h"

namespace ws {

/// The whole map, small, with a frame around what is in view. A click or drag goes there.
class Minimap : public MapPanel {
    Q_OBJECT

public:
    Minimap();
    QSize sizeHint() const override { return {240, 150}; }

protected:
    void refresh() override;
    void viewMoved() override { update(); }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QTransform fromContent() const;

    QTimer m_repaint;
};

} // namespace ws
