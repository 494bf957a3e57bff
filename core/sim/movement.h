#pragma once

#include "core/sim/engine.h"

/// Moving things, with all that follows from it: rules, arrivals and followers.
namespace ws {

/// How many tiles a character searches for its way before it gives up.
constexpr int npcPathBudget = 40'000;
/// The tile around which a character wanders, if play has given it one.
inline const QString homeName = u"ws.home"_s;

/// Exactly there. False, and no change, if that would make a loop or leave the player nowhere.
bool move(Engine& engine, const Id& id, const Placement& placement);
/// As a rule's `move` or `remove`: finds a tile if none is given, and ends any walk that it was on.
bool relocate(Engine& engine, const Id& id, Placement placement);
/// On the ground where the player stands.
Placement underfoot(const State& state);
void face(State& state, const Id& id, QPoint direction);

} // namespace ws
