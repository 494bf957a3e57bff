#include "editor/views/story/day_map.h"

#include "core/render/renderer.h"
#include "editor/edits/objects.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/workbench.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>
#include <algorithm>

namespace ws::story {

DayMap::DayMap(Workbench& workbench, QWidget* parent) : QWidget(parent), m_workbench(workbench)
{
    setAccessibleName(tr("The map of this entry"));
    setMinimumSize(120, 80);
    connect(&workbench.document(), &Document::changed, this, [this] { update(); });
}

void DayMap::setEntries(const std::vector<ScheduleEntry>& entries, int current)
{
    m_entries = entries;
    m_current = current;
    setCursor(shownMap().isEmpty() ? Qt::ArrowCursor : Qt::CrossCursor);
    update();
}

Id DayMap::shownMap() const
{
    const Definition& definition = m_workbench.document().definition();
    const Id place = m_current < 0 ? Id() : definition.currentId(m_entries[m_current].spot.place);
    return !place.isEmpty() && m_workbench.document().world()->map(place) ? place : Id();
}

View DayMap::view() const
{
    constexpr double smallestTile = 10;
    constexpr double largestTile = 48;
    const TileMap& map = *m_workbench.document().world()->map(shownMap());
    const QRectF all = map.bounds();
    const double side =
        std::clamp(std::min(width() / std::max(1.0, all.width()), height() / std::max(1.0, all.height())),
                   smallestTile, largestTile);
    const QPointF wanted = m_entries[m_current].spot.tile.value_or(map.bounds().center());
    const auto firstTile = [](double shown, double start, double length, double middle) {
        return shown >= length ? start - (shown - length) / 2
                               : std::clamp(middle - shown / 2, start, start + (length - shown));
    };
    const QPointF corner(firstTile(width() / side, all.left(), all.width(), wanted.x()),
                         firstTile(height() / side, all.top(), all.height(), wanted.y()));
    return {.place = map.id, .origin = corner * map.tileSize, .zoom = side / map.tileSize, .size = size()};
}

QRectF DayMap::areaOf(QPoint tile) const
{
    if (shownMap().isEmpty())
        return {};
    const View shown = view();
    const int tileSize = m_workbench.document().world()->map(shown.place)->tileSize;
    return {(QPointF(tile) * tileSize - shown.origin) * shown.zoom, QSizeF(tileSize, tileSize) * shown.zoom};
}

void DayMap::paintEvent(QPaintEvent* /*event*/)
{
    const Definition& definition = m_workbench.document().definition();
    QPainter painter(this);
    const Id map = shownMap();
    if (map.isEmpty()) {
        const Id place = m_current < 0 ? Id() : definition.currentId(m_entries[m_current].spot.place);
        painter.setPen(toneColor(palette(), Tone::Muted));
        if (m_current < 0 || definition.places().contains(place))
            painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                             m_current < 0 ? tr("With no entries, the character stays put.")
                                           : tr("%1 is a room, with no tiles to choose from.")
                                                 .arg(displayName(definition, place).left(80)));
        return;
    }
    painter.save();
    m_workbench.renderer().draw(painter, m_workbench.document().state(), view());
    painter.restore();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ScheduleEntry& entry : m_entries) {
        if (definition.currentId(entry.spot.place) == map)
            paintPin(painter, entry, false);
    }
    paintPin(painter, m_entries[m_current], true);
}

void DayMap::paintPin(QPainter& painter, const ScheduleEntry& entry, bool isCurrent) const
{
    if (!entry.spot.tile)
        return;
    const QRectF tile = areaOf(*entry.spot.tile);
    const QString time = writeTime(entry.minuteOfDay);
    QRectF label({}, fontMetrics().size(0, time) + QSize(8, 2));
    label.moveCenter(tile.center() - QPointF(0, (tile.height() + label.height()) / 2 + 2));
    if (label.top() < 0)
        label.moveTop(tile.bottom() + 2);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(isCurrent ? palette().color(QPalette::Active, QPalette::Highlight) : QColor(40, 44, 56));
    painter.drawEllipse(tile.center(), 5, 5);
    painter.drawRoundedRect(label, 4, 4);
    painter.drawText(label, Qt::AlignCenter, time);
}

void DayMap::mousePressEvent(QMouseEvent* event)
{
    const Id map = shownMap();
    if (map.isEmpty() || event->button() != Qt::LeftButton)
        return;
    const QRectF first = areaOf({});
    const QPointF offset = (event->position() - first.topLeft()) / first.width();
    const QPoint tile(qFloor(offset.x()), qFloor(offset.y()));
    if (m_workbench.document().world()->map(map)->bounds().contains(tile))
        emit spotPicked({map, tile});
}

} // namespace ws::story
