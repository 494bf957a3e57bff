#pragma once

#include "editor/views/rooms/room_diagram.h"

#include <QWidget>

namespace ws {
class Workbench;
struct DocumentChange;
} // namespace ws

namespace ws::rooms {

constexpr double zoomStep = 1.25;

/// Shows the diagram, and turns the mouse and the keys into selections, moves and requests.
class RoomCanvas : public QWidget {
    Q_OBJECT

public:
    explicit RoomCanvas(Workbench& workbench, QWidget* parent = nullptr);

    RoomDiagram& diagram() { return m_diagram; }
    QPoint toWidget(QPointF point) const;
    QPointF toDiagram(QPointF point) const;
    QStringList selectedPlaces() const;
    const Link* selectedLink() const;

    /// Scrolls just enough to show a box that is partly in sight, and centres one that is out of it.
    void reveal(const Id& place);
    void fit();
    void zoomBy(double factor, std::optional<QPointF> around = {});

signals:
    /// A drag from a compass point. With no `to`, it ended on empty ground at `position`.
    void linkDrawn(const ws::Id& from, const QString& way, const ws::Id& to, const QString& wayBack,
                   QPoint position);
    void roomWanted(QPoint position);
    void placeOpened(const ws::Id& place);
    void deletionWanted();
    void menuWanted(QPoint globalPoint, QPoint position);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        enum class Kind { Pan, Move, Link, Band };
        Kind kind = Kind::Pan;
        QPointF start; ///< In the diagram, as `now` is.
        QPointF now;
        Id place;
        const Direction* way = nullptr;
        bool hasMoved = false;
    };

    void follow(const DocumentChange& change);
    QRectF visibleArea() const;
    /// The place whose far lines are drawn whole.
    QStringList singledOut() const;
    /// The place whose compass points are shown.
    Id placeWithHandles() const;
    const Direction* handleAt(const Id& place, QPointF point) const;
    void paintOverlay(QPainter& painter) const;
    void selectAt(QPointF point, bool toggles);
    void finish(const Drag& drag);
    void moveSelection(QPoint offset);
    void selectNeighbour(QPoint step);
    QString toolTipAt(QPointF point) const;

    Workbench& m_workbench;
    RoomDiagram m_diagram;
    QPointF m_centre;
    double m_zoom = 1;
    Id m_hovered;
    std::array<Id, 2> m_link;
    std::optional<Drag> m_drag;
};

} // namespace ws::rooms
