#pragma once

#include "editor/authoring/solver/solver.h"

#include <QPointF>

namespace ws {

/// In boxes: one unit is the distance between neighbouring boxes' centres.
struct PuzzleLayout {
    struct Arrow {
        int from = 0;
        int to = 0;
        std::vector<QPointF> via; ///< Free places in the rows that it crosses, top first.
    };
    std::vector<QPointF> centres;
    std::vector<Arrow> arrows;
};

/// Each puzzle stands below all that it needs, and as near to them as there is room.
PuzzleLayout layOutPuzzles(const std::vector<Puzzle>& puzzles);

} // namespace ws
