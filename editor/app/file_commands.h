#pragma once

namespace ws {

class Workbench;

/// New, open and save.
void installFileCommands(Workbench& workbench);

/// If it fails, says why and offers to save a copy elsewhere.
bool saveWorld(Workbench& workbench);
/// Asks whether to save, if anything is unsaved. False if the window should stay open.
bool settleUnsavedChanges(Workbench& workbench);

} // namespace ws
