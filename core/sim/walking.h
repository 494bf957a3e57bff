#pragma once

#include "core/sim/acting.h"
#include "core/sim/routes.h"

/// The player's own steps on a map.
namespace ws {

/// Onto the next tile, through a gate or past a character if need be.
Outcome stepOnto(Engine& engine, const Action& action, QPoint tile);
/// Refused if there is no path; stopped if something on the way cuts the walk short.
Outcome walkAlong(Engine& engine, const Action& action, const Path& path);
Outcome takeSteps(Engine& engine, const Action& action);
/// To a tile or a thing in this place.
Outcome goTo(Engine& engine, const Action& action);
void turnTo(State& state, const Id& thing);

} // namespace ws
