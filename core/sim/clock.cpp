#include "core/sim/clock.h"

#include <algorithm>

namespace ws {

int minuteOfDay(const State& state)
{
    constexpr int usualStart = 8 * 60;
    return parseTime(state.get(gameId, u"time")).value_or(usualStart);
}

int minutesUntil(const State& state, int time)
{
    return (time - minuteOfDay(state) + minutesPerDay - 1) % minutesPerDay + 1;
}

bool isTimeBetween(const State& state, qint64 from, qint64 until)
{
    const int now = minuteOfDay(state);
    return from < until ? now >= from && now < until : now >= from || now < until;
}

qint64 absoluteMinute(const State& state)
{
    constexpr qint64 lastDay = 1'000'000'000;
    return (std::clamp<qint64>(state.number(gameId, u"day"), 0, lastDay) - 1) * minutesPerDay +
           minuteOfDay(state);
}

void setAbsoluteMinute(State& state, qint64 minute)
{
    // Counted from day 0, which an author may start on.
    const qint64 sinceDayZero = qMax<qint64>(0, minute + minutesPerDay);
    state.set(gameId, u"time"_s, writeTime(static_cast<int>(sinceDayZero % minutesPerDay)));
    state.set(gameId, u"day"_s, QString::number(sinceDayZero / minutesPerDay));
}

int ticksPerMinute(const State& state)
{
    constexpr qint64 usual = 15;
    constexpr qint64 realMinute = 900;
    const qint64 stated = state.number(gameId, u"minute");
    return static_cast<int>(stated < 1 ? usual : qMin(stated, 10 * realMinute));
}

qint64 absoluteTick(const State& state)
{
    return absoluteMinute(state) * ticksPerMinute(state) + state.number(gameId, tickName);
}

} // namespace ws
