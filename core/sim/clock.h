#pragma once

#include "core/state/state.h"

namespace ws {

/// On the game: how many ticks of this minute have passed.
inline const QString tickName = u"ws.tick"_s;

int minuteOfDay(const State& state);
/// Minutes since the midnight that began day 1.
qint64 absoluteMinute(const State& state);
void setAbsoluteMinute(State& state, qint64 minute);
int ticksPerMinute(const State& state);
/// Ticks since the midnight that began day 1.
qint64 absoluteTick(const State& state);

} // namespace ws
