#pragma once

#include "core/render/renderer.h"

namespace ws {

/// Shows the game's jumps from tile to tile as walking. Times are milliseconds on any steady clock.
class Motion {
public:
    void clear();
    /// Starts a glide for each object in `area` that has moved a little since it was last seen.
    void observe(const State& state, const Id& place, const QRect& area, qint64 now);
    /// Shows it going along `path`, and returns how long that takes.
    qint64 walk(const Id& id, const QList<QPoint>& path, qint64 now);
    /// Holds objects on the tiles that a scene has yet to show them leaving.
    void setPins(const QHash<Id, QPoint>& pins) { m_pins = pins; }
    /// Puts everything where its walk ends.
    void finish();

    QHash<Id, Pose> poses(const State& state, qint64 now) const;
    std::optional<QPoint> lastTile(const Id& id) const;
    bool isMoving(qint64 now) const { return now < m_movingUntil; }

private:
    struct Glide {
        QList<QPointF> path; ///< At least where it stands.
        qint64 start = 0;
        qint64 duration = 0;
        int stepsBefore = 0; ///< So that left and right foot alternate from glide to glide.
        bool isScene = false;

        double stepsAt(qint64 now) const;
        QPointF tileAt(qint64 now) const;
    };

    QHash<Id, Glide> m_glides;
    QHash<Id, QPoint> m_pins;
    qint64 m_movingUntil = 0;
};

} // namespace ws
