#pragma once

namespace ws {

class Workbench;

/// Adds the Solve panel.
void installSolve(Workbench& workbench);

} // namespace ws
