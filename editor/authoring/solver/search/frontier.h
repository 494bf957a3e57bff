#pragma once

#include "editor/authoring/solver/model/snapshot.h"

#include <queue>

namespace ws::solver {

/// The entries that wait to be searched. It takes turns among three guesses at which is nearest to a win,
/// so that none of them can lead a search astray for long. Each entry comes out more than once.
class Frontier {
public:
    enum class Promise {
        High, ///< These have every other turn.
        Unknown,
        Low, ///< These wait until there are no others.
    };

    void add(int entry, const Snapshot& snapshot, Promise promise = Promise::Unknown);
    std::optional<int> take();

private:
    QSet<std::pair<int, int>> m_seen;
    std::deque<int> m_oldest;
    std::deque<int> m_novel;
    std::deque<int> m_promising;
    std::deque<int> m_unpromising;
    std::priority_queue<std::pair<qsizetype, int>> m_mostChanged;
    int m_turn = 0;
    bool m_tookPromising = false;
};

} // namespace ws::solver
