#include "editor/authoring/solver/budget.h"

namespace ws::solver {

Budget::Budget(const SolveOptions& options, Progress progress)
    : m_options(options), m_limits(options), m_progress(std::move(progress))
{
    m_timer.start();
}

bool Budget::isSpent()
{
    if (m_isSpent)
        return true;
    m_isCancelled = m_progress && !m_progress(m_states, m_states + m_waiting);
    const std::optional<QString> why = overrun();
    if (why && !m_reason)
        m_reason = {*why};
    return m_isSpent = why.has_value();
}

void Budget::limitEffort(double share)
{
    constexpr double effortPerSecond = 1e6;
    constexpr double effortPerState = 1000;
    constexpr double mostEffort = 1e15;
    const double whole = m_options.states ? static_cast<double>(*m_options.states) * effortPerState
                                          : m_options.seconds.value_or(defaultSolveSeconds) * effortPerSecond;
    m_mostEffort =
        std::min(m_mostEffort, m_effort + static_cast<qint64>(std::min(whole * share, mostEffort)));
}

bool Budget::isLate() const
{
    return m_limits.seconds && static_cast<double>(m_timer.elapsed()) > *m_limits.seconds * 1000;
}

std::optional<QString> Budget::overrun() const
{
    if (m_isCancelled)
        return Tr::tr("The search was cancelled.");
    if (m_limits.states && m_states > *m_limits.states)
        return Tr::tr("The budget of %1 states ran out.").arg(m_options.states.value_or(0));
    if (isLate())
        return Tr::tr("The budget of %1 s ran out after %2 states.")
            .arg(m_options.seconds.value_or(0))
            .arg(m_states);
    if (m_effort > m_mostEffort)
        return Tr::tr(
            "With a dead end to mend, the search for more stops early. A larger budget lets it go further.");
    if (m_bytes > m_mostBytes)
        return Tr::tr("The search reached its limit of 1 GB after %1 states.").arg(m_states);
    return std::nullopt;
}

void Budget::extend()
{
    constexpr qint64 spareStates = 20'000;
    if (m_options.states)
        m_limits.states = std::max(*m_limits.states, m_states + spareStates + m_states / 4);
    if (m_options.seconds) {
        const double now = static_cast<double>(m_timer.elapsed()) / 1000;
        m_limits.seconds = std::max(*m_limits.seconds, now + std::min(0.5 + *m_options.seconds / 10, 10.0));
    }
    constexpr qint64 spareEffort = 500'000;
    if (m_effort > m_mostEffort)
        m_mostEffort = m_effort + m_effort / 4 + spareEffort;
    m_mostBytes = std::max(m_mostBytes, m_bytes + m_bytes / 8);
    m_isSpent = m_isCancelled;
}

} // namespace ws::solver
