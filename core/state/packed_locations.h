#pragma once

#include "core/state/state.h"

namespace ws {

/// Numbers a state's places and things in id order, and packs a location into one integer.
class PackedLocations {
public:
    explicit PackedLocations(const State& state);

    /// The first has the number 1.
    const QStringList& things() const { return m_things; }
    /// A place's number, 0 if the player carries it, else -holder - total * relation. Nothing off stage.
    std::optional<qint64> pack(const Id& id) const;

private:
    const State& m_state;
    QStringList m_things;
    QHash<Id, qint64> m_numbers;
};

} // namespace ws
