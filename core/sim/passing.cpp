#include "core/sim/passing.h"

#include "core/files/limits.h"
#include "core/sim/clock.h"
#include "core/sim/menu.h"
#include "core/sim/rule_runner.h"
#include "core/sim/schedules.h"
#include "core/sim/scope.h"
#include "core/sim/tickers.h"
#include "core/state/internals.h"

#include <algorithm>

namespace ws {
namespace {

qint64 tickOfMinute(const State& state)
{
    return qMax<qint64>(0, state.number(gameId, tickName));
}

/// Each rule that the clock starts is guarded alone: taking back the command would only bring it again.
bool runClockRule(Engine& engine, const Id& id, const QString& name)
{
    const RulePointer rule = engine.isHalted() ? nullptr : engine.book.find(engine.state, id, name);
    return !rule || engine.leavesOut(id, name) || engine.guarded([&] {
        runRule(engine, rule, {.self = id});
        engine.drainQueue();
    });
}

bool runDueTimers(Engine& engine)
{
    State& state = engine.state;
    if (state.timerOwners().empty())
        return true;
    const qint64 now = absoluteMinute(state);
    std::vector<std::tuple<qint64, Id, QString>> due;
    for (const Id& id : state.timerOwners()) {
        const auto values = state.overlay().values.constFind(id);
        for (auto timer = values->lowerBound(timerPrefix);
             timer != values->cend() && timer.key().startsWith(timerPrefix); ++timer) {
            if (timer->toLongLong() <= now)
                due.emplace_back(timer->toLongLong(), id, timer.key());
        }
    }
    std::ranges::sort(due);
    bool isWhole = true;
    for (const auto& [minute, id, name] : due) {
        // An earlier one may have cancelled or replaced it.
        if (const QString set = state.get(id, name); set.isEmpty() || set.toLongLong() != minute)
            continue;
        state.reset(id, name);
        isWhole &= runClockRule(engine, id, u"rule."_s + name.sliced(timerPrefix.size()));
    }
    return isWhole;
}

bool turnMinute(Engine& engine)
{
    State& state = engine.state;
    state.reset(gameId, tickName);
    setAbsoluteMinute(state, absoluteMinute(state) + 1);
    keepDueSchedules(engine);
    bool isWhole = runDueTimers(engine);

    const QString rule = u"when.minute"_s;
    if (state.definition().having(rule).empty())
        return isWhole;
    const Id place = here(state);
    for (const Id& id : QStringList{gameId, place} + havingWithin(state, place, {rule}))
        isWhole &= runClockRule(engine, id, rule);
    return isWhole;
}

bool isInterrupted(const Engine& engine)
{
    return engine.isHalted() || (engine.nesting == 0 && isMenuOpen(engine.state));
}

/// How many minutes from now nothing happens in, given that nothing ticks.
int quietMinutes(Engine& engine)
{
    const State& state = engine.state;
    const bool isBusy = !state.timerOwners().empty() || !state.definition().having(u"when.minute"_s).empty();
    return isBusy ? 0 : minutesToNextEntry(engine) - 1;
}

bool passMinute(Engine& engine, Tickers& tickers)
{
    State& state = engine.state;
    bool isWhole = true;
    const int ticks = ticksPerMinute(state);
    for (qint64 tick = tickOfMinute(state); tick < ticks && isWhole && !tickers.isEmpty(); ++tick) {
        if (!tickers.isAnyDue(tick))
            continue;
        if (tick > 0)
            state.set(gameId, tickName, QString::number(tick));
        isWhole = tickers.update(tick);
        if (engine.isHalted())
            return isWhole;
    }
    return turnMinute(engine) && isWhole;
}

} // namespace

void passTick(Engine& engine)
{
    Tickers(engine).update(tickOfMinute(engine.state));
    if (engine.isHalted())
        return;
    const qint64 next = tickOfMinute(engine.state);
    if (next < ticksPerMinute(engine.state) - 1)
        engine.state.set(gameId, tickName, QString::number(next + 1));
    else
        turnMinute(engine);
}

void passMinutes(Engine& engine, int minutes)
{
    constexpr int stepsPerMinute = 200;
    constexpr int minutesBetweenSquashes = 60;
    if (engine.nesting > 0) {
        engine.minutesLeft -= minutes;
        if (engine.minutesLeft < 0)
            engine.runAway(Tr::tr("this rule lets more than the limit of %1 minutes pass at once")
                               .arg(limits::minutesAtOnce));
        engine.stepsLeft += static_cast<qint64>(stepsPerMinute) * minutes;
        engine.drainQueue();
    }
    const State::Mark start = engine.state.mark();
    Tickers tickers(engine);
    for (int left = minutes, played = 1; left > 0 && !isInterrupted(engine); --left, ++played) {
        tickers.startMinute();
        if (const int quiet = left > 1 && tickers.isEmpty() ? qMin(quietMinutes(engine), left - 1) : 0) {
            setAbsoluteMinute(engine.state, absoluteMinute(engine.state) + quiet);
            left -= quiet;
        }
        if (!passMinute(engine, tickers))
            break;
        if (played % minutesBetweenSquashes == 0)
            tickers.squashJournal(start);
    }
}

} // namespace ws
