#pragma once

#include "core/files/edited_source.h"
#include "core/link/messages.h"
#include "core/sim/game.h"

/// What the editor may do to a game that it is testing.
namespace ws {

/// Returns the paths that the world must then refresh.
QStringList applyFiles(EditedSource& files, const link::Files& changes);
void applyPatches(World& world, const QList<link::LayerPatch>& patches);

/// The hour, the place and the things in hand of "Play from here".
void prepareStart(State& state, const link::Start& start);

/// To the nearest free tile, with the rules of arriving.
Status teleport(Game& game, const Spot& spot);
/// `location` may also be given as "PLACE X Y".
Status setValue(Game& game, const link::SetValue& change);

} // namespace ws
