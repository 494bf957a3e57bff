#pragma once

#include "core/sim/game.h"
#include "editor/authoring/solver/budget.h"

/// Commands in the real game, with nothing left out and no luck decided.
namespace ws::solver {

/// One line of a walkthrough, in a form that still holds when earlier ones are taken out.
struct Command {
    QList<Action> actions;
    QString choice;           ///< One of choiceKeys().
    std::optional<int> until; ///< A minute of the day to wait for.

    Action action() const { return actions.value(0); }
    bool isWalk() const;
};
using Commands = QList<Command>;

enum class Cast {
    Whole,
    Principals, ///< Wanderers and cosmetic scripts stand still, so hours pass at once. It proves nothing.
};

/// A new game, without texts.
std::unique_ptr<Game> startGame(const std::shared_ptr<const World>& world, quint64 seed,
                                Cast cast = Cast::Whole);
/// False if it was refused.
bool perform(Game& game, const Command& command);
bool isWon(const State& state);

using Check = std::function<bool(const State&)>;

/// What a sequence must still do once it is shorter.
struct Purpose {
    Check atEnd;
    /// The last commands, which stay; and what must hold before them.
    qsizetype ending = 0;
    Check beforeEnding;
};

struct Trimmed {
    Commands commands;
    Cast cast = Cast::Whole; ///< The smallest with which they serve.
    Playthrough typed;
};
/// Takes out the commands and detours that it can do without. Nothing unless the rest passes typeOut().
std::optional<Trimmed> trim(const std::shared_ptr<const World>& world, quint64 seed, const Commands& commands,
                            const Purpose& purpose, Budget& budget);

/// The lines that a player would type, if typing them in a new game leads to a state that passes the check.
std::optional<Playthrough> typeOut(const std::shared_ptr<const World>& world, quint64 seed,
                                   const Commands& commands, const Check& check);

} // namespace ws::solver
