#pragma once

#include "core/sim/game.h"

namespace ws {

/// On the game: how many ticks of this minute have passed.
inline const QString tickName = u"ws.tick"_s;

/// From 1 to a whole day.
int minutesUntil(const State& state, int time);
/// Whether the clock is at `from` or later, and before `until`, which may be past midnight.
bool isTimeBetween(const State& state, qint64 from, qint64 until);
/// Minutes since the midnight that began day 1.
qint64 absoluteMinute(const State& state);
void setAbsoluteMinute(State& state, qint64 minute);
int ticksPerMinute(const State& state);

} // namespace ws
