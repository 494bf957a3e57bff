#pragma once

#include "core/sim/acting.h"

/// The built-in verbs, each with its own checks.
namespace ws::verbs {

Outcome take(Deed& deed);
Outcome drop(Deed& deed);
Outcome put(Deed& deed);
Outcome give(Deed& deed);
Outcome wear(Deed& deed);
Outcome unwear(Deed& deed);
Outcome tie(Deed& deed);
Outcome untie(Deed& deed);
Outcome bolt(Deed& deed);
Outcome unbolt(Deed& deed);

Outcome open(Deed& deed);
Outcome close(Deed& deed);
Outcome lock(Deed& deed);
Outcome unlock(Deed& deed);
Outcome switchOn(Deed& deed);
Outcome switchOff(Deed& deed);

Outcome look(Deed& deed);
Outcome examine(Deed& deed);
Outcome read(Deed& deed);
Outcome inventory(Deed& deed);

Outcome go(Deed& deed);
Outcome push(Deed& deed);

/// Whether `thing` is what the noun's `key` or `tool` names, or one of that kind.
bool fits(const State& state, const Id& noun, QStringView property, const Id& thing);
/// Whether a player would try it in a lock.
bool looksLikeKey(const State& state, const Id& thing);
/// The one that fits among what the player holds and can reach.
Id heldToFit(const State& state, const Id& noun, QStringView property);

} // namespace ws::verbs
