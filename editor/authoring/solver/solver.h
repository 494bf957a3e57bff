#pragma once

#include "core/rules/syntax.h"
#include "core/world/world.h"

namespace ws {

struct SolveOptions {
    bool deadEnds = false;
    bool puzzles = false;
    std::optional<double> seconds;
    /// Unlike `seconds`, gives the same answer on every machine.
    std::optional<qint64> states;
};

constexpr int defaultSolveSeconds = 60;

/// Commands that have been replayed from a new game with this seed.
struct Playthrough {
    quint64 seed = 1;
    QStringList commands;
};

/// A line of explanation, with what it is about if that is known.
struct Remark {
    QString text;
    Id object;
    std::optional<SourceLocation> where;
    QString property;
    /// If it is about an `if` of that rule which always comes out the same: its condition, and how.
    std::optional<rules::Expression> condition;
    bool isAlwaysTrue = false;
};

/// What no way of playing an unwinnable world achieves.
struct OutOfReach {
    std::vector<Remark> places;
    std::vector<Remark> things;
    std::vector<Remark> conditions;
};

/// A step of the solution that changes something.
struct Puzzle {
    QString label;
    QString place; ///< Its name.
    Id object;
    std::vector<int> needs; ///< Earlier puzzles, without those that these need in turn.
};

struct Solution {
    enum class Verdict { Winnable, Unwinnable, Undecided };

    Verdict verdict = Verdict::Undecided;
    Playthrough walkthrough;
    std::vector<Puzzle> puzzles;
    OutOfReach outOfReach;
    std::vector<Playthrough> deadEnds;
    /// Whether the search for dead ends was exhausted, so that there are no others.
    bool deadEndsDecided = false;
    /// Why something is undecided.
    std::vector<Remark> doubts;
    qint64 states = 0;
};

/// The one way into the solver; docs/architecture.md says how its parts fit.
/// `progress` is told how many states have been searched, and how many are known.
Solution solve(const std::shared_ptr<const World>& world, const SolveOptions& options,
               const Progress& progress = {});

/// The text of a `.walk` file that expects a win, or that the game goes on.
QString solutionWalk(const Playthrough& playthrough);
QString deadEndWalk(const Playthrough& playthrough);

} // namespace ws
