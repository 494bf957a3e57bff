#pragma once

#include "editor/authoring/solver/moves/surveyor.h"

namespace ws::solver {

/// The gains that were made on coming to a zone, in order.
struct Gathering {
    /// A gain took this loose thing to make. Until then things stood so, with these areas in reach.
    struct Reliance {
        Id thing;
        Facts facts;
        QList<int> areas;
    };

    QList<int> steps;
    /// Where each thing lay that was picked up: a player may have left it there.
    std::vector<std::pair<Id, int>> origins;
    std::vector<Reliance> reliances;
};

/// Makes every gain within reach, and returns the zone as it is then.
Zone gather(Surveyor& surveyor, Facts& facts, int area, Gathering& gathering);

} // namespace ws::solver
