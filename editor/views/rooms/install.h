#pragma once

namespace ws {

class Workbench;

/// Adds the diagram of places and exits.
void installRoomView(Workbench& workbench);

} // namespace ws
