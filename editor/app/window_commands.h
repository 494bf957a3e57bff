#pragma once

namespace ws {

class MainWindow;

/// Undo and redo.
void installHistoryCommands(MainWindow& window);
/// Closing, tabs, layout, the theme, the list of commands and help.
void installWindowCommands(MainWindow& window);

} // namespace ws
