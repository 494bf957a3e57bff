#pragma once

#include "core/sim/game.h"

#include <QRandomGenerator>

namespace ws::test {

/// A seeded world of two maps and two rooms, with nested things, characters and rules of most kinds.
class RandomWorld {
public:
    explicit RandomWorld(quint32 seed);

    std::shared_ptr<World> load() const;
    /// The world after one edit of the kinds that an update brings, and whether that was a rename.
    std::pair<std::shared_ptr<World>, bool> loadEdited();
    /// Often sensible, sometimes absurd.
    Action action(const Game& game);

private:
    QString pick(const QStringList& from);
    QString spot();
    QString thingSheet(int number);

    QRandomGenerator m_random;
    QStringList m_things;
    QStringList m_sheets;
};

} // namespace ws::test
