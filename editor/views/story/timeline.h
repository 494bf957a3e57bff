#pragma once

#include "core/sheet/values.h"

#include <QWidget>

namespace ws::story {

/// A day from midnight to midnight, with a coloured stretch for each entry of a schedule.
class Timeline : public QWidget {
    Q_OBJECT

public:
    struct Stop {
        int minute = 0;
        Id place;
        QString label;
    };

    explicit Timeline(QWidget* parent = nullptr);

    /// `stops` are by time.
    void setStops(std::vector<Stop> stops, int current);
    /// The point in the middle of the bar for a time of day.
    QPoint pointAt(int minute) const;
    QSize sizeHint() const override;

signals:
    void stopChosen(int index);
    void stopMoved(int index, int minute);
    void stopWanted(int minute);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QRect bar() const;
    int minuteAt(QPointF point) const;
    int handleAt(QPointF point) const;
    void paintStretch(QPainter& painter, int index, int from, int until) const;

    std::vector<Stop> m_stops;
    int m_current = -1;
    int m_dragged = -1;
    bool m_hasMoved = false;
};

} // namespace ws::story
