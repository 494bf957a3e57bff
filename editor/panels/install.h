#pragma once

class QAction;

namespace ws {

class LiveCheck;
class Workbench;

/// Adds the world tree, palette, inspector, problems and search, with the commands on objects.
/// `editAsText` joins those commands beside the tree and the inspector.
void installPanels(Workbench& workbench, LiveCheck& check, QAction* editAsText);

} // namespace ws
