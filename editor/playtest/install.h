#pragma once

namespace ws {

class Workbench;

/// Adds play-testing, the debugger and the walkthroughs panel.
void installPlaytest(Workbench& workbench);

} // namespace ws
