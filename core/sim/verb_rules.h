#pragma once

#include "core/sim/rule_runner.h"

namespace ws {

enum class Phase { On, After };

struct RulesRun {
    Flow flow = Flow::Next;
    /// Whether a rule did something, so that a stock reply would be out of place.
    bool acted = false;
};

/// Tries the action's rules on `game`, the place, the second noun and the noun, most specific first.
RulesRun runVerbRules(Engine& engine, Phase phase, const Action& action);

} // namespace ws
