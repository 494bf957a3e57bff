#pragma once

#include "core/rules/syntax.h"
#include "core/sim/game.h"

namespace ws {

/// For debuggers and the solver. Any of them may be left empty.
struct GameHooks {
    std::function<void(const Id& self, const QString& property, const SourceLocation& where)> ruleStarted;
    /// `where` is the rule that stopped it, or else the sheet of its noun or place.
    std::function<void(const Action& action, const QString& why, const SourceLocation& where)> refused;
    /// Decides a draw from `lowest` to `highest` in place of the object's random stream.
    std::function<qint64(const Id& owner, qint64 lowest, qint64 highest)> draw;
    /// Likewise for `chance`, with a percentage from 1 to 99.
    std::function<bool(const Id& owner, int percent)> chance;
    /// Each condition that a rule tests and each value that it looks up, with whether that was a yes.
    std::function<void(const rules::Expression& expression, const RuleContext& context, bool result)>
        evaluated;
    /// Whether to skip the object's rule of that name, or with `update` its ticks. `run` skips nothing.
    std::function<bool(const Id& id, const QString& name)> leavesOut;
};

} // namespace ws
