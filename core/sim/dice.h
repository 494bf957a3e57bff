#pragma once

#include "core/state/state.h"

namespace ws {

/// The same on every platform and in every run, unlike qHash().
quint64 stableHash(QStringView text);

/// The draw with that `index` in an object's stream. It depends on nothing else but the game's seed.
qint64 drawAt(const State& state, const Id& owner, quint64 index, qint64 lowest, qint64 highest);

/// The next draw of an object's stream.
qint64 drawNext(State& state, const Id& owner, qint64 lowest, qint64 highest);

} // namespace ws
