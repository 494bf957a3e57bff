#pragma once

#include "editor/authoring/solver/solver.h"

#include <QElapsedTimer>

namespace ws::solver {

/// How much more searching is allowed.
class Budget {
public:
    Budget(const SolveOptions& options, Progress progress);

    void countState() { ++m_states; }
    /// In units of about one answer that was remembered.
    void countEffort(qint64 effort) { m_effort += effort; }
    /// For a search that is no longer needed for an answer, and only adds to it.
    /// It gets about that share of the budget, counted so that every machine stops at the same point.
    void limitEffort(double share);
    void countKnown(qint64 waiting) { m_waiting = waiting; }
    void countBytes(qint64 bytes) { m_bytes += bytes; }
    /// For when the last search has been dropped.
    void forgetBytes() { m_bytes = 0; }
    qint64 states() const { return m_states; }

    /// Once true, it stays so until extend().
    bool isSpent();
    /// For work that searches no more states.
    bool isOutOfTime() { return isSpent() && (m_isCancelled || isLate()); }
    bool isCancelled() const { return m_isCancelled; }
    /// Grants a little more, in which to replay and shorten what was found.
    void extend();
    /// Why it was first spent, if it was.
    const std::optional<Remark>& reason() const { return m_reason; }

private:
    bool isLate() const;
    std::optional<QString> overrun() const;

    SolveOptions m_options;
    SolveOptions m_limits;
    Progress m_progress;
    QElapsedTimer m_timer;
    qint64 m_states = 0;
    qint64 m_waiting = 0;
    qint64 m_effort = 0;
    qint64 m_mostEffort = std::numeric_limits<qint64>::max();
    qint64 m_bytes = 0;
    qint64 m_mostBytes = qint64(1) << 30;
    std::optional<Remark> m_reason;
    bool m_isSpent = false;
    bool m_isCancelled = false;
};

} // namespace ws::solver
