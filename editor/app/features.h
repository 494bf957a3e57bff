#pragma once

namespace ws {

class MainWindow;

/// Installs every part of the editor, in the order of their menus and panels.
void installFeatures(MainWindow& window);

} // namespace ws
