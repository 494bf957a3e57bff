#pragma once

#include "editor/authoring/solver/moves/move.h"
#include "editor/authoring/solver/moves/stage.h"

namespace ws::solver {

/// How a trial treats the clock.
enum class Pace {
    Calm,        ///< The player may wait for any hour first; one minute of each stretch is tried.
    EveryMinute, ///< Likewise, but each minute is tried and kept.
    Hurried,     ///< It happens now, and walking takes its time. With no minute, at each hour in turn.
};

struct Trial {
    Facts facts;
    Move move;
    Pace pace = Pace::Calm;
    int minute = -1;
};

enum class Ending { None, Won, Lost };

/// One way in which a move can turn out.
struct Upshot {
    Snapshot after;
    int area = 0; ///< The position that stands for the player's region.
    Ending ending = Ending::None;
    Window when;
    QStringList choices;
    bool changesNothing = false;
    QSet<Id> needs; ///< Loose things without which it may not come out so.
    QSet<Id> holds; ///< Those without which it does not.
};

struct Attempt {
    std::vector<Upshot> upshots;
    /// The sheets of loose things without which something else happens.
    QSet<Id> absences;
    bool readsClock = false;
    bool isLucky = false;
    /// Why there may be more upshots.
    std::optional<Remark> doubt;
};

/// Makes the move at every hour, with all luck, and through every path of its menus.
Attempt attempt(Model& model, Stage& stage, const Trial& trial);

} // namespace ws::solver
