#pragma once

#include "core/sim/menu.h"

namespace ws {

/// Opens a menu that was `offered` before its rules were edited, as they are now. No rule runs again: a
/// choice stays if it is still there, however worded, and one that was added beside it joins it.
void reopenMenu(State& state, const std::vector<Choice>& offered);

} // namespace ws
