#pragma once

#include "core/sim/engine.h"

namespace ws {

/// Sends a character to where its schedule says now: on foot if the player shares its map.
void keepSchedule(Engine& engine, const Id& id);
/// For everyone whose schedule this game has not yet met.
void startSchedules(Engine& engine);
/// For everyone with an entry at this minute.
void keepDueSchedules(Engine& engine);
/// From 1 to a day: no schedule has an entry sooner.
int minutesToNextEntry(Engine& engine);
/// For everyone whose entry in force has changed, now that the clock has jumped from `minuteBefore`.
void catchUpSchedules(Engine& engine, int minuteBefore);
/// Those still on their way in a place that the player has left get there at once.
void finishWalks(Engine& engine, const Id& place);

} // namespace ws
