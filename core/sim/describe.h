#pragma once

#include "core/state/state.h"

/// What the player sees, in sentences.
namespace ws {

class Engine;
struct RuleContext;

void describePlace(Engine& engine);
/// The noun's description, its state and its contents. Empty if there is nothing to tell.
QString thingText(const State& state, const RuleContext& context);
/// "On the table are a lamp and a hat.", for one relation or else all, and so on for what those hold.
QString contentsText(const State& state, const Id& holder, const Id& relation = {});
/// "3 steps north", for a tile this far from the player's.
QString whereabouts(QPoint offset);
/// Empty if the player has nothing.
QString inventoryText(const State& state);

} // namespace ws
