#pragma once

#include "core/sim/behaviour.h"

namespace ws {

/// The behaviours that the programs play and draw with: the standard ones, and scripts.
BehaviourRegistry shippedBehaviours();

} // namespace ws
