#pragma once

#include "core/sim/engine.h"

namespace ws {

/// One action through all its stages: walking, reach, implicit actions, rules and the verb. No time passes.
Outcome act(Engine& engine, const Action& action);
/// The same for an action that another needs first. It tells `notice` in place of its usual reply.
Outcome actImplicitly(Engine& engine, const Action& action, const QString& notice);
/// Opens a door that the player has come up against.
Outcome openOnTheWay(Engine& engine, const Id& door);

inline bool isDone(const Outcome& outcome)
{
    return outcome.status == Outcome::Status::Done;
}

/// What a verb works with, once its `on` rules have let it through.
struct Deed {
    Engine& engine;
    State& state;
    const Action& action;
    bool isQuiet = false; ///< Success goes without saying.
    bool ruleActed = false;
    /// Set by a verb that does nothing itself: told last, and only if no rule acted.
    std::optional<QString> stockText;

    Outcome succeed(const QString& reply, const std::optional<RuleContext>& subject = {}) const;
    Outcome refuse(const QString& reply, const std::optional<RuleContext>& subject = {}) const;
    Outcome leaveToRules(const QString& reply);
};

} // namespace ws
