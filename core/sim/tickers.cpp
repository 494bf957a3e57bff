#include "core/sim/tickers.h"

#include "core/sim/clock.h"
#include "core/sim/movement.h"
#include "core/sim/paths.h"
#include "core/sim/scope.h"

#include <algorithm>
#include <span>

namespace ws {
namespace {

QStringList tickingObjects(const Engine& engine)
{
    static const QStringList scriptOnly{u"script"_s};
    static const QStringList anyReason{u"script"_s, u"wander"_s, u"follow"_s, u"schedule"_s};
    const State& state = engine.state;
    const Id place = here(state);
    if (place.isEmpty())
        return {};
    QStringList ids = havingWithin(state, place, tilesOf(state, place) ? anyReason : scriptOnly);
    if (engine.behaviours.hasAddedBases())
        ids = sortedWithoutRepeats(ids + thingsIn(state, place) + state.children(state.player()));
    ids.prepend(place);
    ids.prepend(gameId);
    ids.removeIf([&](const Id& id) {
        return !engine.behaviours.wantsTicks(state, id) || engine.leavesOut(id, u"update"_s);
    });
    return ids;
}

} // namespace

Tickers::Tickers(Engine& engine)
    : m_engine(engine), m_minute(absoluteMinute(engine.state)), m_ticksPerMinute(ticksPerMinute(engine.state))
{
    gather();
}

void Tickers::gather()
{
    m_entries.clear();
    for (const Id& id : tickingObjects(m_engine))
        m_entries.push_back({id});
    m_place = here(m_engine.state);
    m_read = m_engine.state.mark();
    m_isStale = false;
}

void Tickers::startMinute()
{
    readJournal(true);
    if (m_isStale)
        gather();
    const qint64 minute = absoluteMinute(m_engine.state);
    if (minute == m_minute + 1) {
        for (Entry& entry : m_entries)
            entry.due -= m_ticksPerMinute;
    } else {
        wakeAll();
    }
    m_minute = minute;
    m_ticksPerMinute = ticksPerMinute(m_engine.state);
}

bool Tickers::isAnyDue(qint64 tick) const
{
    return std::ranges::any_of(m_entries, [&](const Entry& entry) { return entry.due <= tick; });
}

bool Tickers::update(qint64 tick)
{
    State& state = m_engine.state;
    bool isWhole = true;
    for (Entry& entry : m_entries) {
        const Id& id = entry.id;
        if (entry.due > tick)
            continue;
        if (m_engine.isHalted())
            break;
        if (id != gameId && id != m_place && !state.isWithin(id, m_place))
            continue;
        const std::shared_ptr<Behaviour> behaviour = m_engine.behaviourOf(id);
        isWhole &= m_engine.guarded([&] {
            behaviour->sync(Sync::Out, state);
            behaviour->update(m_engine.game);
            behaviour->sync(Sync::In, state);
        });
        entry.due = tick + 1 + behaviour->idleTicks(state);
        readJournal(false);
    }
    if (m_isStale && here(state) != m_place)
        gather();
    return isWhole;
}

void Tickers::squashJournal(State::Mark mark)
{
    readJournal(true);
    m_engine.state.squash(mark);
    m_read = m_engine.state.mark();
}

void Tickers::readJournal(bool isMinuteOver)
{
    const std::vector<Change>& journal = m_engine.state.journal();
    const auto unread = std::span(journal).subspan(qMin(m_read, journal.size()));
    m_read = journal.size();
    if (!std::ranges::all_of(unread, [&](const Change& change) { return isRoutine(change, isMinuteOver); })) {
        m_isStale = true;
        wakeAll();
    }
}

/// Whether it is only the clock running, or one of these walking about.
bool Tickers::isRoutine(const Change& change, bool isMinuteOver) const
{
    const State& state = m_engine.state;
    const QString& name = change.name;
    if (change.id == gameId && (name == u"time"_s || name == u"day"_s))
        return isMinuteOver;
    if (name == u"location"_s) {
        return change.id != state.player() && !state.isWithin(state.player(), change.id) &&
               std::ranges::find(m_entries, change.id, &Entry::id) != m_entries.end() &&
               state.location(change.id) == m_place && isNearPlayer(state, change.id);
    }
    return name == tickName || name == u"facing"_s || name == u"ws.draws"_s || name == homeName;
}

void Tickers::wakeAll()
{
    for (Entry& entry : m_entries)
        entry.due = 0;
}

} // namespace ws
