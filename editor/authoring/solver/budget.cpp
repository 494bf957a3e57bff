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

std::optional<QString> Budget::overrun() const
{
    if (m_isCancelled)
        return Tr::tr("The search was cancelled.");
    if (m_limits.states && m_states > *m_limits.states)
        return Tr::tr("The budget of %1 states ran out.").arg(m_options.states.value_or(0));
    if (m_limits.seconds && static_cast<double>(m_timer.elapsed()) > *m_limits.seconds * 1000)
        return Tr::tr("The budget of %1 s ran out after %2 states.")
            .arg(m_options.seconds.value_or(0))
            .arg(m_states);
    if (m_effort > m_mostEffort)
        return Tr::tr("Not every way to leave things behind or lock them away was tried.");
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
    if (m_effort > m_mostEffort)
        m_mostEffort = m_effort + m_effort / 4;
    m_mostBytes = std::max(m_mostBytes, m_bytes + m_bytes / 8);
    m_isSpent = m_isCancelled;
}

} // namespace ws::solver
