#pragma once

#include "core/sim/engine.h"

/// The passing of time: ticks for behaviours, and minutes for schedules, timers and rules.
namespace ws {

void passTick(Engine& engine);
/// Unless a rule asks for it, a menu or a rule that runs away cuts it short.
void passMinutes(Engine& engine, int minutes);

} // namespace ws
