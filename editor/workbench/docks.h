#pragma once

class QDockWidget;

namespace ws {

/// Shows a panel. One at the window's foot that was hidden comes tall enough to read.
void bringForward(QDockWidget* dock);

} // namespace ws
