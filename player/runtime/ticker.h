#pragma once

#include "player/runtime/session.h"

#include <QTimer>

namespace ws {

/// Runs a real clock's ticks, 15 a second whatever the display's rate.
class Ticker : public QObject {
    Q_OBJECT

public:
    explicit Ticker(Session& session);

    /// While the player reads, or is in a menu. It starts so.
    void setHeld(bool held);
    /// For the debugger.
    void setPaused(bool paused);
    void setSpeed(double speed);
    bool isRunning() const { return m_timer.isActive(); }
    void tickOnce();

signals:
    void ticked();

private:
    void startOrStop();
    void catchUp();

    Session& m_session;
    QTimer m_timer;
    QElapsedTimer m_sinceLast;
    double m_ticksOwed = 0;
    double m_speed = 1;
    bool m_held = true;
    bool m_paused = false;
};

} // namespace ws
