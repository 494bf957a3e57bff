#include "editor/views/story/timeline.h"

#include "editor/workbench/colors.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

namespace ws::story {
namespace {

constexpr int minutesPerSnap = 15;

} // namespace

Timeline::Timeline(QWidget* parent) : QWidget(parent)
{
    setObjectName("timeline");
    setAccessibleName(tr("The day"));
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Timeline::setStops(std::vector<Stop> stops, int current)
{
    m_stops = std::move(stops);
    m_current = current;
    m_dragged = m_hasMoved || m_dragged >= std::ssize(m_stops) ? -1 : m_dragged;
    update();
}

QSize Timeline::sizeHint() const
{
    return {600, fontMetrics().height() * 7};
}

QRect Timeline::bar() const
{
    const int margin = fontMetrics().height() * 3 / 2;
    return rect().adjusted(margin, margin, -margin, -margin - 4);
}

QPoint Timeline::pointAt(int minute) const
{
    return {bar().left() + minute * bar().width() / minutesPerDay, bar().center().y()};
}

int Timeline::minuteAt(QPointF point) const
{
    const double minute = (point.x() - bar().left()) * minutesPerDay / std::max(1, bar().width());
    return std::clamp(qRound(minute / minutesPerSnap) * minutesPerSnap, 0, minutesPerDay - minutesPerSnap);
}

int Timeline::handleAt(QPointF point) const
{
    const auto distance = [&](const Stop& stop) { return std::abs(pointAt(stop.minute).x() - point.x()); };
    const auto nearest = std::ranges::min_element(m_stops, {}, distance);
    return nearest != m_stops.end() && distance(*nearest) <= 7 ? static_cast<int>(nearest - m_stops.begin())
                                                               : -1;
}

void Timeline::paintStretch(QPainter& painter, int index, int from, int until) const
{
    const Stop& stop = m_stops[index];
    const auto firstVisit = std::ranges::find(m_stops, stop.place, &Stop::place) - m_stops.begin();
    const QRect area(QPoint(pointAt(from).x(), bar().top()), QPoint(pointAt(until).x(), bar().bottom()));
    painter.fillRect(area, QColor::fromHsl(static_cast<int>(205 + firstVisit * 137) % 360, 150,
                                           index == m_current ? 175 : 210));
    painter.setPen(Qt::black);
    painter.drawText(area, Qt::AlignCenter,
                     fontMetrics().elidedText(stop.label, Qt::ElideRight, area.width() - 10));
    if (index == m_current)
        painter.fillRect(QRect(area.left(), area.bottom() - 3, area.width(), 4),
                         palette().color(QPalette::Active, QPalette::Highlight));
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int line = fontMetrics().height();
    const auto count = static_cast<int>(m_stops.size());
    painter.fillRect(bar(), palette().base());
    // The last entry of a day lasts into the next morning.
    if (count > 0 && m_stops.front().minute > 0)
        paintStretch(painter, count - 1, 0, m_stops.front().minute);
    for (int index = 0; index < count; ++index)
        paintStretch(painter, index, m_stops[index].minute,
                     index + 1 < count ? m_stops[index + 1].minute : minutesPerDay);

    painter.setPen(toneColor(palette(), Tone::Muted));
    painter.drawRect(bar());
    if (count == 0)
        painter.drawText(bar(), Qt::AlignCenter, tr("Double-click a time to say where to be from then on."));
    for (int hour = 0; hour <= 24; ++hour) {
        const int x = pointAt(hour * 60).x();
        painter.drawLine(x, bar().bottom(), x, bar().bottom() + (hour % 3 == 0 ? 7 : 4));
        if (hour % 3 == 0)
            painter.drawText(QRect(x - 40, bar().bottom() + 8, 80, line), Qt::AlignCenter,
                             writeTime(hour * 60));
    }
    painter.setPen(palette().color(QPalette::WindowText));
    int clearFrom = -1;
    for (int index = 0; index < count; ++index) {
        const int x = pointAt(m_stops[index].minute).x();
        painter.fillRect(x - 2, bar().top() - 4, 4, bar().height() + 4, palette().windowText());
        const QString time = writeTime(m_stops[index].minute);
        const int width = fontMetrics().horizontalAdvance(time) + 4;
        const QRect label(x - width / 2, bar().top() - 5 - line, width, line);
        if (label.left() > clearFrom || index == m_current) {
            painter.fillRect(label, palette().window());
            painter.drawText(label, Qt::AlignCenter, time);
            clearFrom = label.right();
        }
    }
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    if (m_stops.empty() || event->button() != Qt::LeftButton)
        return;
    const int handle = handleAt(event->position());
    const auto started = std::ranges::count_if(
        m_stops, [&](const Stop& stop) { return pointAt(stop.minute).x() <= event->position().x(); });
    m_hasMoved = false;
    m_dragged = handle;
    emit stopChosen(handle >= 0 ? handle : static_cast<int>(started > 0 ? started : std::ssize(m_stops)) - 1);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragged < 0) {
        setCursor(handleAt(event->position()) >= 0 ? Qt::SplitHCursor : Qt::ArrowCursor);
        return;
    }
    const int earliest = m_dragged > 0 ? m_stops[m_dragged - 1].minute + 1 : 0;
    const int latest =
        m_dragged + 1 < std::ssize(m_stops) ? m_stops[m_dragged + 1].minute - 1 : minutesPerDay;
    if (const int minute = minuteAt(event->position()); minute >= earliest && minute <= latest) {
        m_stops[m_dragged].minute = minute;
        m_hasMoved = true;
        update();
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (const int index = std::exchange(m_dragged, -1); index >= 0 && std::exchange(m_hasMoved, false))
        emit stopMoved(index, m_stops[index].minute);
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (handleAt(event->position()) < 0)
        emit stopWanted(minuteAt(event->position()));
}

} // namespace ws::story
