#include "editor/views/canvas/zoom_button.h"

#include "editor/workbench/controls.h"

#include <QMenu>

namespace ws {

ZoomButton::ZoomButton(ZoomCanvas& canvas)
{
    const auto percent = [](double zoom) { return tr("%1%").arg(zoom * 100, 0, 'f', zoom < 0.1 ? 1 : 0); };
    auto* zooms = new QMenu(this);
    zooms->addAction(tr("Fit to View"), &canvas, &ZoomCanvas::fit);
    for (const double zoom : {0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 8.0, 16.0})
        zooms->addAction(percent(zoom), &canvas, [&canvas, zoom] { canvas.setZoom(zoom); });
    setMenu(zooms);
    setPopupMode(InstantPopup);
    setAutoRaise(true);
    setFocusPolicy(Qt::TabFocus);
    setToolTip(tr("Zoom (Ctrl+wheel)"));
    setFixedWidth(fontMetrics().horizontalAdvance(percent(64)) + 22);
    const auto follow = [this, &canvas, percent] { setText(percent(canvas.zoom())); };
    connect(&canvas, &ZoomCanvas::viewChanged, this, follow);
    follow();
}

QLayout* makeFooter(QWidget* text, ZoomCanvas& canvas)
{
    QBoxLayout* row = makeRow({text, new ZoomButton(canvas)});
    row->setContentsMargins(8, 0, 2, 0);
    return row;
}

QList<QAction*> makeZoomActions(QObject* parent, const std::function<ZoomCanvas*()>& canvas)
{
    QAction* closer = makeAction(parent, {"zoomIn", ZoomButton::tr("Zoom In"), "zoom-in"},
                                 [canvas] { canvas()->zoomBy(1); });
    closer->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    return {closer,
            makeAction(parent, {"zoomOut", ZoomButton::tr("Zoom Out"), "zoom-out", Qt::CTRL | Qt::Key_Minus},
                       [canvas] { canvas()->zoomBy(-1); }),
            makeAction(parent, {"actualSize", ZoomButton::tr("Actual Size"), "", Qt::CTRL | Qt::Key_0},
                       [canvas] { canvas()->setZoom(1); }),
            makeAction(parent,
                       {"fit", ZoomButton::tr("Fit to View"), "arrows-fullscreen", Qt::CTRL | Qt::Key_Slash},
                       [canvas] { canvas()->fit(); })};
}

} // namespace ws
