#include "editor/views/canvas/zoom_canvas.h"

#include "editor/views/canvas/marks.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <array>
#include <cmath>

namespace ws {

namespace {

constexpr double closestZoom = 64;
constexpr int fitMargin = 8;

double nextZoom(double zoom, bool closer)
{
    constexpr std::array steps{0.5, 0.75, 1.0,  1.5,  2.0,  3.0,  4.0,        6.0,
                               8.0, 12.0, 16.0, 24.0, 32.0, 48.0, closestZoom};
    if (closer && zoom >= steps.front())
        return *std::upper_bound(steps.begin(), steps.end() - 1, zoom);
    if (!closer && zoom > steps.front())
        return *(std::ranges::lower_bound(steps, zoom) - 1);
    return std::exp2(closer ? std::floor(std::log2(zoom)) + 1 : std::ceil(std::log2(zoom)) - 1);
}

Qt::KeyboardModifier modifierOfKey(int key)
{
    if (key == Qt::Key_Shift)
        return Qt::ShiftModifier;
    return key == Qt::Key_Control ? Qt::ControlModifier : Qt::NoModifier;
}

} // namespace

std::optional<QPoint> arrowStep(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Left:
        return QPoint(-1, 0);
    case Qt::Key_Right:
        return QPoint(1, 0);
    case Qt::Key_Up:
        return QPoint(0, -1);
    case Qt::Key_Down:
        return QPoint(0, 1);
    default:
        return std::nullopt;
    }
}

ZoomCanvas::ZoomCanvas(Edges edges, QWidget* parent) : QAbstractScrollArea(parent), m_edges(edges)
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    if (edges == Edges::Loose) {
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    }
    m_edgeTimer.setInterval(30);
    connect(&m_edgeTimer, &QTimer::timeout, this, &ZoomCanvas::scrollAtEdge);
}

void ZoomCanvas::setZoom(double zoom, std::optional<QPointF> about)
{
    const QPointF still = about.value_or(QRectF(viewport()->rect()).center());
    const QPointF content = (still + m_scroll) / m_zoom;
    m_isPlaced = true;
    m_zoom = std::clamp(zoom, std::min(0.25, fittingZoom() / 2), closestZoom);
    scrollTo(content * m_zoom - still);
}

void ZoomCanvas::zoomBy(int steps, std::optional<QPointF> about)
{
    double zoom = m_zoom;
    for (int step = 0; step < std::abs(steps); ++step)
        zoom = nextZoom(zoom, steps > 0);
    setZoom(zoom, about);
}

double ZoomCanvas::fittingZoom() const
{
    const QSizeF room = (viewport()->size() - QSize(2 * fitMargin, 2 * fitMargin)).expandedTo({16, 16});
    const QSize size = contentRect().size().expandedTo({1, 1});
    const double zoom = std::min({room.width() / size.width(), room.height() / size.height(), closestZoom});
    return zoom >= 1 ? std::floor(zoom) : zoom;
}

void ZoomCanvas::lookAt(double zoom, QPointF centre)
{
    m_zoom = zoom;
    scrollTo(centre * m_zoom - QRectF(viewport()->rect()).center());
}

void ZoomCanvas::fit()
{
    m_isPlaced = true;
    ZoomCanvas::placeView();
}

void ZoomCanvas::placeView()
{
    lookAt(fittingZoom(), QRectF(contentRect()).center());
}

void ZoomCanvas::resetView()
{
    m_isPlaced = false;
    placeView();
}

void ZoomCanvas::centreOn(QPointF content)
{
    m_isPlaced = true;
    lookAt(m_zoom, content);
}

QPointF ZoomCanvas::toContent(QPointF view) const
{
    return (view - toView(QPointF())) / m_zoom;
}

QPointF ZoomCanvas::toView(QPointF content) const
{
    // Whole device pixels keep the picture crisp, and let cached pieces of it be copied as they are.
    const double ratio = devicePixelRatioF();
    return content * m_zoom - QPointF((m_scroll * ratio).toPoint()) / ratio;
}

QRectF ZoomCanvas::toView(const QRectF& content) const
{
    return {toView(content.topLeft()), content.size() * m_zoom};
}

QRectF ZoomCanvas::visibleContent() const
{
    return {toContent({0, 0}), QSizeF(viewport()->size()) / m_zoom};
}

std::optional<Pointer> ZoomCanvas::pointer() const
{
    if (!m_mouse)
        return std::nullopt;
    return Pointer{toContent(*m_mouse), m_button, m_modifiers};
}

void ZoomCanvas::contentResized()
{
    if (m_isPlaced)
        scrollTo(m_scroll);
    else
        placeView();
}

void ZoomCanvas::setScroll(QPointF scroll)
{
    const QRectF content(QPointF(contentRect().topLeft()) * m_zoom, QSizeF(contentRect().size()) * m_zoom);
    const auto confine = [&](QScrollBar& bar, double wanted, double start, double length, int room) {
        const double slack = m_edges == Edges::Loose ? room - std::min(length, room / 2.0) : 0;
        const double least = start - slack;
        const double most = std::max(least, start + length - room + slack);
        const double value = std::clamp(wanted, least, most);
        bar.setRange(qRound(least), qRound(most));
        bar.setPageStep(room);
        bar.setSingleStep(24);
        bar.setValue(qRound(value));
        return value;
    };
    const bool wasSettingBars = std::exchange(m_isSettingBars, true);
    m_scroll = {
        confine(*horizontalScrollBar(), scroll.x(), content.left(), content.width(), viewport()->width()),
        confine(*verticalScrollBar(), scroll.y(), content.top(), content.height(), viewport()->height())};
    m_isSettingBars = wasSettingBars;
}

void ZoomCanvas::scrollTo(QPointF scroll)
{
    setScroll(scroll);
    viewport()->update();
    emit viewChanged();
}

void ZoomCanvas::panTo(QPointF scroll)
{
    const QPointF before = toView(QPointF());
    setScroll(scroll);
    const QPointF moved = toView(QPointF()) - before;
    if (moved == QPointF(moved.toPoint()) && devicePixelRatioF() == std::floor(devicePixelRatioF()))
        slide(moved.toPoint());
    else
        viewport()->update();
    emit viewChanged();
}

void ZoomCanvas::slide(QPoint)
{
    viewport()->update();
}

void ZoomCanvas::scrollContentsBy(int, int)
{
    if (m_isSettingBars)
        return;
    m_isPlaced = true;
    panTo({static_cast<double>(horizontalScrollBar()->value()),
           static_cast<double>(verticalScrollBar()->value())});
    followPointer();
}

void ZoomCanvas::resizeEvent(QResizeEvent*)
{
    contentResized();
}

void ZoomCanvas::paintBackdrop(QPainter& painter) const
{
    const QColor window = palette().window().color();
    const QRect content = toView(QRectF(contentRect())).intersected(viewport()->rect()).toRect();
    const QColor outside = m_edges == Edges::Tight ? palette().base().color()
                                                   : window.darker(window.lightness() < 128 ? 150 : 135);
    // A margin of overlap leaves no unpainted line where a fractional display scale rounds the two apart.
    for (const QRect& part : QRegion(viewport()->rect()) - content.adjusted(1, 1, -1, -1))
        painter.fillRect(part, outside);
    painter.setBrushOrigin(toView(QPointF()));
    painter.fillRect(content, chequerboard(palette()));
}

void ZoomCanvas::setToolCursor(const QCursor& cursor)
{
    m_toolCursor = cursor;
    showCursor();
}

void ZoomCanvas::showCursor()
{
    if (m_panButton != Qt::NoButton)
        viewport()->setCursor(Qt::ClosedHandCursor);
    else
        viewport()->setCursor(m_isSpaceDown ? QCursor(Qt::OpenHandCursor) : m_toolCursor);
}

void ZoomCanvas::cancelDrag()
{
    m_edgeTimer.stop();
    if (std::exchange(m_button, Qt::NoButton) != Qt::NoButton)
        cancelled();
    viewport()->update();
}

bool ZoomCanvas::doubleClicked(const Pointer&)
{
    return false;
}

void ZoomCanvas::updatePointer()
{
    viewport()->update();
}

void ZoomCanvas::track(const QMouseEvent& event)
{
    m_mouse = event.position();
    m_modifiers = event.modifiers();
}

void ZoomCanvas::followPointer()
{
    if (isDragging() && m_mouse)
        dragged(*pointer());
    updatePointer();
    emit pointerMoved();
}

void ZoomCanvas::scrollAtEdge()
{
    if (!m_mouse)
        return;
    const auto beyond = [](double at, int room) {
        return std::clamp(at - std::clamp<double>(at, 0, room), -60.0, 60.0);
    };
    const QPointF push(beyond(m_mouse->x(), viewport()->width()), beyond(m_mouse->y(), viewport()->height()));
    if (push.isNull())
        return;
    scrollTo(m_scroll + push / 2);
    followPointer();
}

void ZoomCanvas::mousePressEvent(QMouseEvent* event)
{
    track(*event);
    m_isPlaced = true;
    if (event->button() == Qt::MiddleButton || (m_isSpaceDown && event->button() == Qt::LeftButton)) {
        m_panButton = event->button();
        showCursor();
    } else if (isDragging()) {
        cancelDrag();
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        m_button = event->button();
        m_edgeTimer.start();
        pressed(*pointer());
        updatePointer();
    }
}

void ZoomCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    track(*event);
    if (event->button() != Qt::LeftButton || m_isSpaceDown || isDragging() || !doubleClicked(*pointer()))
        mousePressEvent(event);
}

void ZoomCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF last = m_mouse.value_or(event->position());
    track(*event);
    if (m_panButton != Qt::NoButton)
        panTo(m_scroll + last - *m_mouse);
    else
        followPointer();
}

void ZoomCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    const bool hasMoved = m_mouse != event->position();
    track(*event);
    if (event->button() == m_panButton) {
        m_panButton = Qt::NoButton;
        showCursor();
    } else if (event->button() == m_button) {
        const Pointer last = *pointer();
        if (hasMoved)
            dragged(last);
        m_button = Qt::NoButton;
        m_edgeTimer.stop();
        updatePointer();
        released(last);
    }
}

void ZoomCanvas::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        // Touchpads send a notch in many small parts.
        m_wheel += turn.y();
        const int steps = m_wheel / QWheelEvent::DefaultDeltasPerStep;
        m_wheel %= QWheelEvent::DefaultDeltasPerStep;
        zoomBy(steps, event->position());
    } else {
        const QPoint distance = event->pixelDelta().isNull() ? turn * 0.6 : event->pixelDelta();
        const bool isSideways = event->modifiers().testFlag(Qt::ShiftModifier) && distance.x() == 0;
        m_isPlaced = true;
        panTo(m_scroll - (isSideways ? distance.transposed() : distance));
    }
    followPointer();
}

void ZoomCanvas::trackModifier(const QKeyEvent& event)
{
    if (const Qt::KeyboardModifier modifier = modifierOfKey(event.key()); modifier != Qt::NoModifier) {
        m_modifiers.setFlag(modifier, event.type() == QEvent::KeyPress);
        followPointer();
    } else if (event.key() == Qt::Key_Space && !event.isAutoRepeat()) {
        m_isSpaceDown = event.type() == QEvent::KeyPress;
        showCursor();
    }
}

void ZoomCanvas::keyPressEvent(QKeyEvent* event)
{
    trackModifier(*event);
    if (event->key() == Qt::Key_Escape && isDragging())
        cancelDrag();
    else if (event->key() != Qt::Key_Space)
        QAbstractScrollArea::keyPressEvent(event);
}

void ZoomCanvas::keyReleaseEvent(QKeyEvent* event)
{
    trackModifier(*event);
}

bool ZoomCanvas::event(QEvent* event)
{
    // No command, least of all Undo, may run in the middle of a drag.
    if (event->type() == QEvent::ShortcutOverride && isDragging()) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) {
        cancelDrag();
        m_isSpaceDown = false;
        m_panButton = Qt::NoButton;
        showCursor();
    }
    return QAbstractScrollArea::event(event);
}

/// While the mouse is over the canvas, Space pans even if a list or another canvas has the focus.
bool ZoomCanvas::eventFilter(QObject* watched, QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    const QWidget* focused = window()->focusWidget();
    if (!isKey || watched != focused || watched == this || focused->testAttribute(Qt::WA_InputMethodEnabled))
        return false;
    trackModifier(*static_cast<QKeyEvent*>(event));
    return static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
}

bool ZoomCanvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Enter)
        QCoreApplication::instance()->installEventFilter(this);
    if (event->type() == QEvent::Leave) {
        QCoreApplication::instance()->removeEventFilter(this);
        m_isSpaceDown = m_isSpaceDown && hasFocus();
        showCursor();
    }
    if (event->type() == QEvent::Leave && !isDragging() && m_panButton == Qt::NoButton) {
        m_mouse.reset();
        followPointer();
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            setZoom(m_zoom * (1 + gesture->value()), gesture->position());
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace ws
