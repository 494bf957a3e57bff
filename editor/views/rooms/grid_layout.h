#pragma once

#include <QPoint>
#include <vector>

namespace ws::rooms {

/// Lines longer than this many cells are drawn as two stubs, so they cross nothing.
constexpr int longestLine = 4;

/// The wish that node `to` lie one `step` from node `from`, or just near it if the step is 0 0.
struct Tie {
    int from = 0;
    int to = 0;
    QPoint step;
    int strength = 1;
};

struct GridLayout {
    std::vector<QPoint> cells;
    /// The nodes that ties join. Each cluster has a grid of its own.
    std::vector<std::vector<int>> clusters;
};

/// Gives each node a cell of its own. The same ties give the same layout.
GridLayout layOutOnGrid(int nodeCount, const std::vector<Tie>& ties);

} // namespace ws::rooms
