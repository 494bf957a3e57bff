#pragma once

#include "core/files/text.h"

#include <QHash>
#include <functional>

namespace ws {

/// Follows links such as `base` or `location` upwards, finding loops, in time linear in what is asked.
class ChainDepths {
public:
    static constexpr int inLoop = -1;

    /// `parentOf` gives nothing at the top of a chain.
    explicit ChainDepths(std::function<Id(const Id&)> parentOf) : m_parentOf(std::move(parentOf)) {}

    /// How many links lie above it, or inLoop. Whoever is in a loop counts as a top for those below.
    int depthOf(const Id& id);
    /// The members of every loop met so far.
    const QStringList& looped() const { return m_looped; }

private:
    std::function<Id(const Id&)> m_parentOf;
    QHash<Id, int> m_depths;
    QStringList m_looped;
};

} // namespace ws
