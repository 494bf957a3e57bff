#include "editor/workbench/docks.h"

#include <QDockWidget>
#include <QMainWindow>

namespace ws {

void bringForward(QDockWidget* dock)
{
    const bool wasHidden = dock->isHidden();
    dock->show();
    dock->raise();
    auto* window = qobject_cast<QMainWindow*>(dock->parentWidget());
    if (window && wasHidden && window->dockWidgetArea(dock) == Qt::BottomDockWidgetArea)
        window->resizeDocks({dock}, {window->height() * 2 / 5}, Qt::Vertical);
}

} // namespace ws
