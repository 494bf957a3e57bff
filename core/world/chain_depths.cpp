#include "core/world/chain_depths.h"

namespace ws {

int ChainDepths::depthOf(const Id& id)
{
    constexpr int beingWalked = -2;
    if (const auto known = m_depths.constFind(id); known != m_depths.cend())
        return *known;
    Id next = m_parentOf(id);
    if (next.isEmpty())
        return 0;
    // Most objects hang from one that is known, and need no entry of their own.
    if (const auto known = m_depths.constFind(next); known != m_depths.cend())
        return qMax(0, *known) + 1;

    QStringList path{id};
    m_depths.insert(id, beingWalked);
    for (; !next.isEmpty() && !m_depths.contains(next); next = m_parentOf(next)) {
        path.append(next);
        m_depths.insert(next, beingWalked);
    }
    while (m_depths.value(next) == beingWalked) {
        m_looped.append(path.takeLast());
        m_depths.insert(m_looped.last(), inLoop);
    }
    int depth = next.isEmpty() ? -1 : qMax(0, m_depths.value(next));
    while (!path.isEmpty())
        m_depths.insert(path.takeLast(), ++depth);
    return m_depths.value(id);
}

} // namespace ws
