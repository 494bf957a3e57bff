#pragma once

#include "editor/views/tileset/pixel_canvas.h"
#include "editor/workbench/workbench.h"

class QLabel;
class QToolBar;

namespace ws {

class TileSheet;

/// An image's tab: the canvas with its tools and colours, a tiled preview, and the image's other tiles.
class PixelView : public QWidget {
    Q_OBJECT

public:
    PixelView(Workbench& workbench, const QString& path);
    ~PixelView() override;

    /// A tile of the image, or nothing for all of it.
    void showArea(const QRect& area);

private:
    QToolBar* makeTools();
    Tileset gridFor(const QRect& area) const;
    void followPicture();
    void showPosition();

    Workbench& m_workbench;
    PixelCanvas* m_canvas;
    QWidget* m_preview;
    TileSheet* m_tiles;
    QLabel* m_position;
    QAction* m_whole = nullptr;
};

} // namespace ws
