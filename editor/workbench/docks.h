#pragma once

class QDockWidget;

namespace ws {

/// Shows a panel at the window's foot. If it was hidden, it comes tall enough to read.
void bringForward(QDockWidget* dock);

} // namespace ws
