#pragma once

#include "player/runtime/session.h"
#include "player/window/motion.h"

#include <QTimer>
#include <QWidget>

namespace ws {

/// A map in play, at a whole zoom, with a camera that follows the player.
class GameMap : public QWidget {
    Q_OBJECT

public:
    /// A tile that is pointed out, with words over it.
    struct Hint {
        QPoint tile;
        QString key;
        QString label;
        bool operator==(const Hint&) const = default;
    };

    GameMap(Session& session, Renderer& renderer, QWidget* parent = nullptr);

    void showPlace(const Id& place);
    /// Whole steps from the zoom that suits the view's size.
    void setZoomSteps(int steps);
    /// The camera then keeps to the upper half, since the console lies over the lower.
    void setHalfCovered(bool covered) { m_isHalfCovered = covered; }
    /// Stops tiles' animations too.
    void setPaused(bool paused);
    void setHint(const std::optional<Hint>& hint);
    void setDestination(std::optional<QPoint> tile);

    /// Returns how long it takes; 0 if the walk is not in this place.
    qint64 showWalk(const Id& id, const QList<QPoint>& path);
    void finishWalks();
    Motion& motion() { return m_motion; }

    /// Takes up the game's state. It repaints only if the picture then differs.
    void refresh();

    /// Screen pixels to one of the map's.
    int zoom() const;
    QRect visibleTiles() const;
    QPoint tileAt(QPointF position) const;
    QRect areaOf(QPoint tile) const;
    /// The thing that is drawn there or else lies on that tile, the player included.
    Id thingAt(QPointF position) const;

signals:
    void pressed(QPointF position, Qt::MouseButton button);
    void dragged(QPointF position);
    /// The pointer has moved over the map, or left it.
    void pointed(std::optional<QPointF> position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    const TileMap* map() const;
    int tileSize() const;
    double scale() const { return zoom() / devicePixelRatioF(); }
    QSize frameSize() const;
    void followPlayer(const QHash<Id, Pose>& poses);
    void drawFrame();
    void drawCorners(QPainter& painter, QPoint tile, const QColor& color) const;

    Session& m_session;
    Renderer& m_renderer;
    Id m_place;
    Motion m_motion;
    QElapsedTimer m_clock;
    qint64 m_animationTime = 0;
    qint64 m_lastFrameTime = 0;
    QTimer m_nextFrame;
    QPoint m_camera; ///< The map pixel at the top left.
    QImage m_frame;  ///< What is shown, at 1:1.
    QImage m_draft;
    std::optional<Hint> m_hint;
    std::optional<QPoint> m_destination;
    int m_zoomSteps = 0;
    bool m_isHalfCovered = false;
    bool m_paused = false;
};

} // namespace ws
