#include "editor/authoring/solver/search/frontier.h"

namespace ws::solver {

void Frontier::add(int entry, const Snapshot& snapshot, Promise promise)
{
    if (promise == Promise::Low) {
        m_unpromising.push_back(entry);
        return;
    }
    if (promise == Promise::High)
        m_promising.push_back(entry);
    const qsizetype seen = m_seen.size();
    m_seen.insert({-1, snapshot.position});
    for (const auto& fact : snapshot.facts)
        m_seen.insert(fact);
    if (m_seen.size() > seen)
        m_novel.push_back(entry);
    m_oldest.push_back(entry);
    m_mostChanged.emplace(snapshot.facts.size(), -entry);
}

std::optional<int> Frontier::take()
{
    const auto takeFrom = [](std::deque<int>& queue) {
        const int entry = queue.front();
        queue.pop_front();
        return entry;
    };
    if (m_oldest.empty())
        return m_unpromising.empty() ? std::nullopt : std::optional(takeFrom(m_unpromising));
    m_tookPromising = !m_tookPromising && !m_promising.empty();
    if (m_tookPromising)
        return takeFrom(m_promising);
    m_turn = (m_turn + 1) % 3;
    if (m_turn == 2 && !m_mostChanged.empty()) {
        const int entry = -m_mostChanged.top().second;
        m_mostChanged.pop();
        return entry;
    }
    return takeFrom(m_turn == 1 && !m_novel.empty() ? m_novel : m_oldest);
}

} // namespace ws::solver
