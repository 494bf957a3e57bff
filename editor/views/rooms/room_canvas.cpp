#include "editor/views/rooms/room_canvas.h"

#include "editor/edits/objects.h"
#include "editor/views/rooms/diagram_painter.h"
#include "editor/workbench/workbench.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <cmath>

namespace ws::rooms {
namespace {

constexpr double handleReach = 10;
constexpr double leastZoomForHandles = 0.4;
constexpr int snap = 20;

QPoint snapped(QPointF point)
{
    return (point / snap).toPoint() * snap;
}

QPoint stepOfKey(int key)
{
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

} // namespace

RoomCanvas::RoomCanvas(Workbench& workbench, QWidget* parent)
    : QWidget(parent), m_workbench(workbench), m_diagram(workbench.document()),
      m_centre(m_diagram.box(m_diagram.startPlace()).center())
{
    setObjectName("room-canvas");
    setAccessibleName(tr("Rooms and their exits"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&workbench.document(), &Document::changed, this, &RoomCanvas::follow);
    connect(&workbench.navigator(), &Navigator::selectionChanged, this, [this] {
        m_link = {};
        update();
    });
}

void RoomCanvas::follow(const DocumentChange& change)
{
    m_diagram.follow(change.objects);
    if (!m_diagram.positions().contains(m_hovered))
        m_hovered.clear();
    update();
}

QPoint RoomCanvas::toWidget(QPointF point) const
{
    return ((point - m_centre) * m_zoom + QRectF(rect()).center()).toPoint();
}

QPointF RoomCanvas::toDiagram(QPointF point) const
{
    return (point - QRectF(rect()).center()) / m_zoom + m_centre;
}

QRectF RoomCanvas::visibleArea() const
{
    return {toDiagram({}), toDiagram(rect().bottomRight())};
}

QStringList RoomCanvas::selectedPlaces() const
{
    QStringList places = m_workbench.navigator().selection();
    places.removeIf([this](const Id& id) { return !m_diagram.positions().contains(id); });
    return places;
}

QStringList RoomCanvas::singledOut() const
{
    const QStringList selected = selectedPlaces();
    return selected.size() == 1 ? selected : QStringList();
}

const Link* RoomCanvas::selectedLink() const
{
    return m_diagram.graph().link(m_link[0], m_link[1]);
}

void RoomCanvas::reveal(const Id& place)
{
    if (!m_diagram.positions().contains(place))
        return;
    const QRectF box = m_diagram.box(place).adjusted(-snap, -snap, snap, snap);
    const QRectF shown = visibleArea();
    if (const QRectF both = shown.united(box); shown.intersects(box))
        m_centre += (both.topLeft() - shown.topLeft()) + (both.bottomRight() - shown.bottomRight());
    else
        m_centre = box.center();
    update();
}

void RoomCanvas::fit()
{
    const QRectF all = m_diagram.bounds().adjusted(-60, -50, 60, 50);
    m_centre = all.center();
    zoomBy(std::min({1.0, width() / all.width(), height() / all.height()}) / m_zoom);
}

void RoomCanvas::zoomBy(double factor, std::optional<QPointF> around)
{
    const QPointF pivot = around.value_or(QRectF(rect()).center());
    const QPointF before = toDiagram(pivot);
    m_zoom = std::clamp(m_zoom * factor, 0.05, 3.0);
    m_centre += before - toDiagram(pivot);
    update();
}

bool RoomCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = toolTipAt(toDiagram(help->pos()));
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
        return true;
    }
    if (event->type() == QEvent::Leave) {
        m_hovered.clear();
        update();
    }
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key == Qt::Key_Delete || (key == Qt::Key_Escape && m_drag));
        return true;
    }
    return QWidget::event(event);
}

QString RoomCanvas::toolTipAt(QPointF point) const
{
    const Definition& definition = m_workbench.document().definition();
    const Id place = m_diagram.placeAt(point);
    std::vector<Passage> passages;
    QStringList lines;
    if (!place.isEmpty()) {
        lines << displayName(definition, place);
        passages = passagesOf(definition, place);
    } else if (const Link* link = m_diagram.linkAt(point, 6 / m_zoom, singledOut())) {
        passages = link->leaving[0];
        passages.insert(passages.end(), link->leaving[1].begin(), link->leaving[1].end());
    }
    for (const Passage& passage : passages) {
        const QString target = passage.to.isEmpty()
                                   ? definition.value(passage.from, passage.property).left(80)
                                   : displayName(definition, passage.to);
        lines << (passage.from == place ? QString() : displayName(definition, passage.from) + u' ') +
                     passage.way + u" → "_s + target +
                     (passage.through.isEmpty() ? QString()
                                                : u" (%1)"_s.arg(displayName(definition, passage.through)));
    }
    return lines.join(u'\n');
}

void RoomCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_diagram.positions().isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter, tr("Double-click to make the first room."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(m_zoom, m_zoom);
    painter.translate(-m_centre);
    const QStringList selected = selectedPlaces();
    paintDiagram(painter, m_workbench.document().definition(), m_diagram,
                 {palette(),
                  visibleArea(),
                  m_zoom,
                  {selected.begin(), selected.end()},
                  m_hovered,
                  selectedLink(),
                  m_workbench.navigator().selection().value(0)});
    paintOverlay(painter);
}

void RoomCanvas::paintOverlay(QPainter& painter) const
{
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    painter.setPen(QPen(accent, 1.5 / m_zoom));
    painter.setBrush(palette().base());
    if (const Id place = placeWithHandles(); !place.isEmpty()) {
        for (const Direction& direction : directions()) {
            if (!direction.step.isNull())
                painter.drawEllipse(portOf(m_diagram.box(place), direction.step), 4.5 / m_zoom, 4.5 / m_zoom);
        }
    }
    if (!m_drag || !m_drag->hasMoved)
        return;
    painter.setPen(QPen(accent, 2 / m_zoom, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    if (m_drag->kind == Drag::Kind::Band) {
        painter.drawRect(QRectF(m_drag->start, m_drag->now));
    } else if (m_drag->kind == Drag::Kind::Link) {
        painter.drawLine(portOf(m_diagram.box(m_drag->place), m_drag->way->step), m_drag->now);
        QRectF ghost({}, boxSize);
        ghost.moveCenter(snapped(m_drag->now));
        if (m_hovered.isEmpty())
            painter.drawRoundedRect(ghost, 7, 7);
    }
}

Id RoomCanvas::placeWithHandles() const
{
    if (m_zoom < leastZoomForHandles || (m_drag && m_drag->kind != Drag::Kind::Link && m_drag->hasMoved))
        return {};
    const QStringList selected = selectedPlaces();
    return m_hovered.isEmpty() && selected.size() == 1 ? selected.front() : m_hovered;
}

const Direction* RoomCanvas::handleAt(const Id& place, QPointF point) const
{
    if (place.isEmpty() || m_zoom < leastZoomForHandles)
        return nullptr;
    const auto found = std::ranges::find_if(directions(), [&](const Direction& direction) {
        return !direction.step.isNull() &&
               QLineF(portOf(m_diagram.box(place), direction.step), point).length() <=
                   handleReach / std::sqrt(m_zoom);
    });
    return found == directions().end() ? nullptr : &*found;
}

void RoomCanvas::selectAt(QPointF point, bool toggles)
{
    const Id place = m_diagram.placeAt(point);
    QStringList selection = selectedPlaces();
    if (place.isEmpty())
        selection.clear();
    else if (toggles && !selection.removeOne(place))
        selection << place;
    else if (!toggles && !selection.contains(place))
        selection = {place};
    const Link* link = place.isEmpty() ? m_diagram.linkAt(point, 11, singledOut()) : nullptr;
    if (link && !link->door.isEmpty())
        selection = {link->door};
    m_workbench.navigator().select(selection);
    m_link = link ? link->places : std::array<Id, 2>();
    update();
}

void RoomCanvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton || m_drag)
        return;
    const QPointF point = toDiagram(event->position());
    Drag drag{.start = point, .now = point, .place = m_diagram.placeAt(point, handleReach / m_zoom)};
    if (event->button() == Qt::LeftButton) {
        drag.way = handleAt(drag.place, point);
        if (drag.way) {
            drag.kind = Drag::Kind::Link;
        } else if (!m_diagram.placeAt(point).isEmpty()) {
            drag.kind = Drag::Kind::Move;
            selectAt(point, event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
        } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
            drag.kind = Drag::Kind::Band;
        }
    }
    m_drag = drag;
}

void RoomCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = toDiagram(event->position());
    const Id hovered = m_diagram.placeAt(point, handleReach / m_zoom);
    if (!m_drag) {
        setCursor(handleAt(hovered, point) ? Qt::CrossCursor : Qt::ArrowCursor);
        if (std::exchange(m_hovered, hovered) != hovered)
            update();
        return;
    }
    m_drag->now = point;
    m_drag->hasMoved = m_drag->hasMoved || QLineF(m_drag->start, point).length() * m_zoom >=
                                               QApplication::startDragDistance() / 2.0;
    if (!m_drag->hasMoved)
        return;
    if (m_drag->kind == Drag::Kind::Pan)
        m_centre += m_drag->start - point;
    else if (m_drag->kind == Drag::Kind::Move)
        m_diagram.setDragged(selectedPlaces(), snapped(point - m_drag->start));
    else
        m_hovered = hovered;
    update();
}

void RoomCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag || event->button() == Qt::RightButton)
        return;
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    m_diagram.setDragged({}, {});
    update();
    if (event->button() == Qt::LeftButton)
        finish(drag);
}

void RoomCanvas::finish(const Drag& drag)
{
    if (drag.kind == Drag::Kind::Link) {
        const Id target = drag.hasMoved ? m_diagram.placeAt(drag.now, handleReach / m_zoom) : Id();
        const Direction* back = handleAt(target, drag.now);
        // Letting go in the box that it began in is a change of mind, unless that is on another point.
        if (target == drag.place && (!back || back == drag.way))
            return;
        const QPoint beside = freePositionBeside(m_diagram.positions(),
                                                 m_diagram.positions().value(drag.place), drag.way->step);
        const bool isNearby = !drag.hasMoved || QLineF(drag.now, beside).length() < boxSize.width() / 2.0;
        emit linkDrawn(drag.place, drag.way->name, target, back ? back->name : QString(),
                       isNearby ? beside : snapped(drag.now));
    } else if (drag.kind == Drag::Kind::Move && drag.hasMoved) {
        moveSelection(snapped(drag.now - drag.start));
    } else if (drag.kind == Drag::Kind::Band) {
        QStringList inside = m_diagram.graph().places();
        inside.removeIf([&](const Id& place) {
            return !QRectF(drag.start, drag.now).normalized().intersects(m_diagram.box(place));
        });
        m_workbench.navigator().select(inside);
    } else if (drag.kind == Drag::Kind::Pan && !drag.hasMoved) {
        selectAt(drag.start, false);
    }
}

void RoomCanvas::moveSelection(QPoint offset)
{
    if (offset.isNull())
        return;
    Edit edit(m_workbench.document(), tr("Move Room"));
    for (const Id& place : selectedPlaces())
        edit.setProperty(place, u"diagram"_s, writePoint(m_diagram.positions().value(place) + offset));
    edit.commit();
}

void RoomCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const QPointF point = toDiagram(event->position());
    if (const Id place = m_diagram.placeAt(point); !place.isEmpty())
        emit placeOpened(place);
    else if (selectedLink())
        emit menuWanted(event->globalPosition().toPoint(), snapped(point));
    else
        emit roomWanted(snapped(point));
}

void RoomCanvas::wheelEvent(QWheelEvent* event)
{
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        m_centre -= QPointF(event->pixelDelta()) / m_zoom; // A touchpad.
        update();
    } else {
        zoomBy(std::pow(1.0015, event->angleDelta().y()), event->position());
    }
}

void RoomCanvas::selectNeighbour(QPoint step)
{
    const Id current = selectedPlaces().value(0);
    Id best = current.isEmpty() ? m_diagram.startPlace() : current;
    double least = HUGE_VAL;
    for (const Id& place : current.isEmpty() ? QStringList() : m_diagram.graph().places()) {
        const QPointF offset = m_diagram.box(place).center() - m_diagram.box(current).center();
        const double ahead = QPointF::dotProduct(offset, step);
        const double distance = ahead + 3 * (offset.manhattanLength() - ahead);
        if (ahead > 0 && distance < least) {
            least = distance;
            best = place;
        }
    }
    if (!best.isEmpty())
        m_workbench.navigator().select({best});
    reveal(best);
}

void RoomCanvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (const QPoint step = stepOfKey(key); !step.isNull()) {
        event->modifiers().testFlag(Qt::ShiftModifier) ? moveSelection(step * snap) : selectNeighbour(step);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit deletionWanted();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !selectedPlaces().isEmpty()) {
        emit placeOpened(selectedPlaces().front());
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    } else if (key == Qt::Key_Home) {
        fit();
    } else if (key == Qt::Key_Escape) {
        m_drag.reset();
        m_diagram.setDragged({}, {});
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void RoomCanvas::contextMenuEvent(QContextMenuEvent* event)
{
    const QPointF point = toDiagram(event->pos());
    if (event->reason() == QContextMenuEvent::Mouse)
        selectAt(point, false);
    emit menuWanted(event->globalPos(), snapped(point));
}

} // namespace ws::rooms
