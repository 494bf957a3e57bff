#pragma once

#include "core/sim/action.h"
#include "core/state/state.h"

namespace ws {

/// What the action key does to a thing: its `action`, or else the obvious verb.
Action obviousAction(const State& state, const Id& id);
/// The actions that make sense for a thing in scope, two-noun ones and its rules' verbs too.
std::vector<Action> sensibleActions(const State& state, const Id& id);

} // namespace ws
