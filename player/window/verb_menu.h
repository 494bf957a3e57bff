#pragma once

#include "core/sim/action.h"
#include "core/state/state.h"

#include <functional>

class QMenu;

namespace ws {

/// Lists what can be done with a thing, and under that with what it visibly holds.
void fillVerbMenu(QMenu& menu, const State& state, const Id& thing,
                  const std::function<void(const Action&)>& chosen);

} // namespace ws
