#pragma once

#include "player/runtime/session.h"

#include <QTimer>

namespace ws {

constexpr int stepMilliseconds = 1000 * ticksPerStep / ticksPerSecond;

/// Turns held keys and clicks into single steps at a walking pace, and acts on arrival.
class Pilot : public QObject {
    Q_OBJECT

public:
    explicit Pilot(Session& session);

    /// However soon it is released, a press makes one step.
    void press(const QString& way);
    void release(const QString& way);
    void releaseAll();

    /// Walks to what the action needs, then performs it.
    void perform(const Action& action);
    /// As near as there is a way. With `wayOut`, it then takes one more step, off the map's edge.
    void walkTo(QPoint tile, const QString& wayOut = {});
    /// Forgets where it was going, and presses that are yet to be walked.
    void stop();
    /// While the player reads, or is in a menu.
    void setHeld(bool held);

    /// The end of the route that is being walked.
    std::optional<QPoint> destination() const;

private:
    struct Errand {
        Action action;
        QString wayOut;
        Id place;
        QList<QPoint> route;
        int routesLeft = 0;
    };

    void stepSoon();
    void takeNextStep();
    bool step(const QString& way);
    bool followErrand();

    Session& m_session;
    QTimer m_pace;
    QElapsedTimer m_sincePress;
    QStringList m_taps;
    QStringList m_heldWays; ///< The latest last.
    QString m_blockedWay;
    std::optional<Errand> m_errand;
    bool m_isStriding = false;
    bool m_held = false;
};

/// Where the player is: the place, and the tile if it is a map.
Spot playerSpot(const State& state);

} // namespace ws
