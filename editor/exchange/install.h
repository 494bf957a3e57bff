#pragma once

namespace ws {

class Workbench;

/// Adds import, export and trying an old save.
void installExchange(Workbench& workbench);

} // namespace ws
