#pragma once

#include "editor/views/tileset/pixel_canvas.h"

class QListWidget;
class QPushButton;

namespace ws {

/// The colours of the image that is being drawn, and the one in use.
class ColorPane : public QWidget {
    Q_OBJECT

public:
    ColorPane(const Document& document, PixelCanvas& canvas);

private:
    void listColors();
    void showColor();

    const Document& m_document;
    PixelCanvas& m_canvas;
    QListWidget* m_swatches;
    QPushButton* m_current;
    QList<QRgb> m_colors;
    QTimer m_relist;
};

} // namespace ws
