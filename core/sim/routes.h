#pragma once

#include "core/sim/action.h"
#include "core/sim/paths.h"
#include "core/sim/scope.h"

/// Which tiles must be walked before something can be done. Nothing means that there is no way, and an
/// empty path that there is no need.
namespace ws {

using Path = std::optional<QList<QPoint>>;

/// The exit that a `go` takes; its way is the one that rules see. It has no place if there is none.
Exit exitFor(const State& state, const Action& action);
/// To where the player can touch it.
Path pathToThing(const State& state, const Id& id);
/// To where the action happens: for a command with two nouns, to the first that is not in hand.
Path pathFor(const State& state, const Action& action);
/// For a character, whose `query` has no goal yet: to the way out that best leads to `destination`.
Path pathOutTowards(const State& state, const PathQuery& query, const Id& destination);
/// The first `go` of the shortest journey to a place, through places that the player has visited.
std::optional<Action> firstLegTo(const State& state, const Id& destination);

} // namespace ws
