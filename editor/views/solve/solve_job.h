#pragma once

#include "editor/authoring/solver/solver.h"

#include <QThread>
#include <atomic>

namespace ws {

/// One search, on a thread of its own. Deleting it cancels the search and waits for it.
class SolveJob : public QThread {
public:
    /// No other thread may use `world`.
    SolveJob(std::shared_ptr<const World> world, const SolveOptions& options);
    ~SolveJob() override;

    qint64 searched() const { return m_searched; }
    qint64 known() const { return m_known; }
    /// Once finished() has been emitted.
    const Solution& solution() const { return m_solution; }

private:
    void run() override;

    std::shared_ptr<const World> m_world;
    SolveOptions m_options;
    std::atomic<qint64> m_searched = 0;
    std::atomic<qint64> m_known = 0;
    Solution m_solution;
};

} // namespace ws
