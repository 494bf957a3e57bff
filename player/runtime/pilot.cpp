#include "player/runtime/pilot.h"

#include "core/sim/paths.h"
#include "core/sim/scope.h"

namespace ws {
namespace {

/// A key that is down for less than this is a tap, and makes one step only.
constexpr int holdMilliseconds = 190;
constexpr int mostTapsAhead = 64;
/// How often a route is found again when its goal has moved or someone is in the way.
constexpr int routesPerErrand = 12;

} // namespace

Spot playerSpot(const State& state)
{
    const Id place = here(state);
    return {place, state.kind(place) == Kind::Map ? state.tileIn(state.player(), place) : std::nullopt};
}

Pilot::Pilot(Session& session) : m_session(session)
{
    m_pace.setTimerType(Qt::PreciseTimer);
    connect(&m_pace, &QTimer::timeout, this, &Pilot::takeNextStep);
    connect(&session, &Session::gameReplaced, this, &Pilot::stop);
}

void Pilot::press(const QString& way)
{
    m_errand.reset();
    m_blockedWay.clear();
    m_isStriding = m_isStriding && !m_heldWays.isEmpty();
    m_heldWays.removeAll(way);
    m_heldWays.append(way);
    m_sincePress.start();
    if (!m_held && m_taps.size() < mostTapsAhead)
        m_taps.append(way);
    stepSoon();
}

void Pilot::release(const QString& way)
{
    m_heldWays.removeAll(way);
}

void Pilot::releaseAll()
{
    m_heldWays.clear();
}

void Pilot::perform(const Action& action)
{
    m_taps.clear();
    m_errand = Errand{.action = action, .place = here(m_session.state()), .routesLeft = routesPerErrand};
    if (m_held || m_session.game().route(action).value_or(QList<QPoint>()).isEmpty()) {
        m_errand.reset();
        m_session.perform(action);
    } else {
        stepSoon();
    }
}

void Pilot::walkTo(QPoint tile, const QString& wayOut)
{
    m_taps.clear();
    m_errand = Errand{.action = {.verb = u"go-to"_s, .tile = tile},
                      .wayOut = wayOut,
                      .place = here(m_session.state()),
                      .routesLeft = routesPerErrand};
    stepSoon();
}

void Pilot::stop()
{
    m_taps.clear();
    m_errand.reset();
}

void Pilot::setHeld(bool held)
{
    if (std::exchange(m_held, held) == held)
        return;
    if (held)
        stop();
    else if (!m_heldWays.isEmpty() && !m_pace.isActive())
        m_pace.start(stepMilliseconds);
}

std::optional<QPoint> Pilot::destination() const
{
    if (!m_errand || m_errand->route.isEmpty())
        return {};
    return m_errand->route.last();
}

void Pilot::stepSoon()
{
    if (m_pace.isActive())
        return;
    m_pace.start(stepMilliseconds);
    takeNextStep();
}

void Pilot::takeNextStep()
{
    if (m_pace.interval() != stepMilliseconds)
        m_pace.start(stepMilliseconds);
    const Spot spot = playerSpot(m_session.state());
    if (m_held || !spot.tile) {
        stop();
        m_pace.stop();
    } else if (!m_taps.isEmpty()) {
        step(m_taps.takeFirst());
    } else if (m_errand) {
        if (!followErrand())
            m_errand.reset();
    } else if (m_heldWays.isEmpty()) {
        m_pace.stop();
    } else if (!m_isStriding && !m_sincePress.hasExpired(holdMilliseconds)) {
        m_pace.start(10);
    } else {
        m_isStriding = true;
        // Leaning on a locked door says so once.
        const QString way = m_heldWays.last();
        const QPoint ahead = *spot.tile + findDirection(way)->step;
        const State& state = m_session.state();
        if (way != m_blockedWay || (isFree(state, spot.place, ahead, state.player()) &&
                                    gatewayAt(state, spot.place, ahead).isEmpty()))
            step(way);
    }
}

bool Pilot::step(const QString& way)
{
    const Spot before = playerSpot(m_session.state());
    m_session.perform({.verb = u"step"_s, .way = way});
    const Spot after = playerSpot(m_session.state());
    m_blockedWay = after == before ? way : QString();
    if (after.place != before.place) {
        // A moment to see the new place, before a key that is still down walks on.
        m_isStriding = false;
        m_sincePress.start();
    }
    return after != before;
}

bool Pilot::followErrand()
{
    const Spot spot = playerSpot(m_session.state());
    if (spot.place != m_errand->place)
        return false;
    const bool isOnRoute =
        !m_errand->route.isEmpty() && (m_errand->route.first() - *spot.tile).manhattanLength() == 1;
    if (!isOnRoute) {
        const auto route =
            m_errand->routesLeft-- > 0 ? m_session.game().route(m_errand->action) : std::nullopt;
        m_errand->route = route.value_or(QList<QPoint>());
    }
    if (m_errand->route.isEmpty()) {
        const Errand done = *std::exchange(m_errand, {});
        if (!done.action.tile)
            m_session.perform(done.action);
        else if (!done.wayOut.isEmpty() && spot.tile == done.action.tile)
            step(done.wayOut);
        return false;
    }

    const QPoint next = m_errand->route.takeFirst();
    if (const Id blocker = blockerAt(m_session.state(), spot.place, next, m_session.state().player());
        isOnRoute && !blocker.isEmpty() && isCharacter(m_session.state().kind(blocker))) {
        m_errand->route.clear();
        return followErrand();
    }
    // The step may start a scene, which ends the errand.
    if (!step(directionOf(next - *spot.tile)->name) && m_errand) {
        m_errand->route.clear();
        m_errand->routesLeft -= routesPerErrand / 3;
    }
    return m_errand.has_value();
}

} // namespace ws
