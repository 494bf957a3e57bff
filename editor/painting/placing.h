#pragma once

#include "editor/document/edit.h"

namespace ws {

/// The world with each character where its schedule has it at that time of day.
State stateAtMinute(const std::shared_ptr<const World>& world, int minuteOfDay);

/// Moves something that shows on the tile `from` of a map: the object itself, or that side of a door.
/// A portal takes the arrival of its way back along.
/// With a time of day, a character who keeps a schedule has the entry then in force changed instead.
void moveOnMap(Edit& edit, const Id& id, const Spot& from, QPoint to, std::optional<int> minuteOfDay = {});

/// The other map to which a portal, a door or a map's icon on `map` leads.
std::optional<Spot> destinationOf(const State& state, const Id& id, const Id& map);

} // namespace ws
