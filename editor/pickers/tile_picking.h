#pragma once

#include "editor/workbench/workbench.h"

namespace ws {

/// The map around `wanted`, or else the selection's, the player's or the first. Empty if there is none.
Id mapToPickOn(Workbench& workbench, const Id& wanted);

/// Lets the user click a tile for `field`. The pick is dropped if the field is gone by then, or the
/// selection has moved on, since the field may then stand for another object.
void pickTile(Workbench& workbench, const Id& map, QObject* field, const TilePicked& picked);

} // namespace ws
