#pragma once

namespace ws {

class Workbench;

/// Adds the map tabs, with their tools, panels and commands.
void installMapViews(Workbench& workbench);

} // namespace ws
