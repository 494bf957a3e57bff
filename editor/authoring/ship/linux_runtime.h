#pragma once

#include "editor/authoring/ship/runtime.h"

namespace ws {

/// The player that stands beside this program, with the libraries that it has on this machine.
Result<Standalone> assembleForLinux(const ShippedGame& game);

} // namespace ws
