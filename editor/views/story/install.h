#pragma once

namespace ws {

class Workbench;

/// Adds the rule and schedule editors.
void installStoryViews(Workbench& workbench);

} // namespace ws
