#pragma once

#include "core/sim/engine.h"

/// What the player sees, in sentences.
namespace ws {

void describePlace(Engine& engine);
/// The noun's description, its state and its contents. Empty if there is nothing to tell.
QString thingText(const State& state, const RuleContext& context);
/// "On the table are a lamp and a hat.", for one relation or else all, and so on for what those hold.
QString contentsText(const State& state, const Id& holder, const Id& relation = {});
/// Empty if the player has nothing.
QString inventoryText(const State& state);

} // namespace ws
