#include "editor/views/map/minimap.h"

#include "core/render/renderer.h"
#include "editor/views/canvas/marks.h"

#include <QMouseEvent>
#include <QPainter>

namespace ws {

Minimap::Minimap()
{
    setObjectName(u"minimap"_s);
    setAccessibleName(tr("Minimap"));
    setMinimumSize(80, 60);
    setCursor(Qt::PointingHandCursor);
    // Following each dab of a stroke would only slow the brush.
    m_repaint.setSingleShot(true);
    m_repaint.setInterval(150);
    connect(&m_repaint, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void Minimap::refresh()
{
    if (isVisible() && !m_repaint.isActive())
        m_repaint.start();
}

QTransform Minimap::fromContent() const
{
    const QRectF content = canvas()->contentRect();
    const double scale = std::min((width() - 4) / content.width(), (height() - 4) / content.height());
    const QPoint corner = (QRectF(rect()).center() - content.center() * scale).toPoint();
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale);
}

void Minimap::paintEvent(QPaintEvent*)
{
    if (!canvas() || canvas()->contentRect().isEmpty())
        return;
    const QTransform transform = fromContent();
    const QRectF whole = transform.mapRect(QRectF(canvas()->contentRect()));
    QPainter painter(this);
    painter.fillRect(whole, chequerboard(palette()));
    canvas()->workbench().renderer().draw(painter, canvas()->state(),
                                          {.place = canvas()->mapId(),
                                           .origin = transform.inverted().map(QPointF()),
                                           .zoom = transform.m11(),
                                           .size = size(),
                                           .showObjects = false});
    drawBoldFrame(painter, transform.mapRect(canvas()->visibleContent()) & whole, Qt::white);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (canvas() && !canvas()->contentRect().isEmpty())
        canvas()->centreOn(fromContent().inverted().map(event->position()));
}

} // namespace ws
