#pragma once

#include "player/runtime/launch.h"

namespace ws {

/// Runs the event loop until the window is closed. Returns the program's exit status.
int playInWindow(const Launch& launch);

} // namespace ws
