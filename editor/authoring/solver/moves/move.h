#pragma once

#include "core/sim/action.h"
#include "editor/authoring/solver/model/model.h"

namespace ws {
size_t qHash(const Action& action, size_t seed = 0);
} // namespace ws

namespace ws::solver {

/// A command, where and when it is given, and the choices that follow it.
struct Move {
    enum class Kind { Command, Start };

    QList<Action> actions; ///< More than one for a command with a list of nouns.
    int position = 0;
    std::optional<QPoint> stand; ///< If any tile beside its noun will not do.
    Kind kind = Kind::Command;
    QStringList choices; ///< By choiceKey().
    Window when;
    bool operator==(const Move&) const = default;

    Action action() const { return actions.value(0); }
};
size_t qHash(const Move& move, size_t seed = 0);

/// Tells the choices of the open menu apart by where they stand in their rules, not by their numbers.
QStringList choiceKeys(const State& state);
/// From 1, or 0 if the open menu does not offer it.
int numberOfChoice(const State& state, const QString& key);
/// The second noun, unless it is only a topic.
Id secondThing(const Action& action);
/// The command that puts a held thing there.
Action placingAction(const State& state, const Id& thing, const Placement& placement);
/// Whether it is one of those.
bool putsDown(const Action& action);
/// The thing that the player must walk to for this action, if any.
Id targetOf(const State& state, const Action& action);
/// Where in `region` the player makes the move. Nothing if its target cannot be touched from there.
std::optional<QPoint> standFor(const State& state, const Region& region, const Move& move);

} // namespace ws::solver
