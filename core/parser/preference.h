#pragma once

#include "core/state/state.h"

/// Which things a player most likely means, when the words leave it open.
namespace ws::parser {

/// The part that a noun plays in a command.
struct Role {
    QString verb;
    bool isSecond = false;
    QString way;
    Id other; ///< The second noun, if it is known while the first is being found.
};

enum class Fit { Senseless, Unlikely, Possible, Likely };

Fit fitOf(const State& state, const Role& role, const Id& id);
/// Whether `all` includes it.
bool belongsToAll(const State& state, const Role& role, const Id& id);
/// In tiles from the player. 0 in a room, or for what is held.
int distanceTo(const State& state, const Id& id);
/// The likeliest first, then the nearest; otherwise in the order given.
QStringList byPreference(const State& state, const Role& role, const QStringList& ids);
/// Of things that would do equally well, the first to which there is a way: not the one behind the wall.
Id firstWithinWalk(const State& state, const QStringList& ids);

} // namespace ws::parser
