#pragma once

class QAction;

namespace ws {

class LiveCheck;
class Workbench;

/// Adds the tabs that show sheets, scripts and walkthroughs as text. Returns the command that opens the
/// selection so.
QAction* installSourceViews(Workbench& workbench, LiveCheck& check);

} // namespace ws
