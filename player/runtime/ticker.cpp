#include "player/runtime/ticker.h"

#include <algorithm>

namespace ws {

Ticker::Ticker(Session& session) : m_session(session)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000 / ticksPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &Ticker::catchUp);
    connect(&session, &Session::gameReplaced, this, &Ticker::startOrStop);
    connect(&session, &Session::worldReloaded, this, &Ticker::startOrStop);
}

void Ticker::setHeld(bool held)
{
    m_held = held;
    startOrStop();
}

void Ticker::setPaused(bool paused)
{
    m_paused = paused;
    startOrStop();
}

void Ticker::setSpeed(double speed)
{
    m_speed = speed;
}

void Ticker::startOrStop()
{
    if (m_held || m_paused || !m_session.hasStarted() || m_session.game().timing() != Timing::Real) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        // Half a tick ahead, so that the timer's jitter never gives none and then two.
        m_ticksOwed = 0.5;
        m_sinceLast.start();
        m_timer.start();
    }
}

void Ticker::catchUp()
{
    // After a stall, such as the computer's sleep, the game goes on from where it was.
    constexpr qint64 longestGapMilliseconds = 500;
    m_ticksOwed +=
        double(std::min(m_sinceLast.restart(), longestGapMilliseconds)) * m_speed * ticksPerSecond / 1000;
    // Ticks too slow to keep up are dropped, so that keys and frames still get their turn.
    while (m_ticksOwed >= 1 && m_timer.isActive() && !m_sinceLast.hasExpired(m_timer.interval())) {
        m_ticksOwed -= 1;
        tickOnce();
    }
    m_ticksOwed = std::min(m_ticksOwed, 1.0);
}

void Ticker::tickOnce()
{
    m_session.game().tick();
    emit ticked();
}

} // namespace ws
