#include "tests/editor/support/canvas_mouse.h"

#include <QApplication>
#include <QMouseEvent>

namespace ws::test {

namespace {

void sendMouse(const Mouse& mouse, QEvent::Type type, QPointF at, Qt::MouseButtons held)
{
    QWidget* viewport = mouse.canvas.viewport();
    QMouseEvent event(type, at, viewport->mapToGlobal(at),
                      type == QEvent::MouseMove ? Qt::NoButton : mouse.button, held, mouse.modifiers);
    QApplication::sendEvent(viewport, &event);
}

} // namespace

void Mouse::hover(QPointF at) const
{
    sendMouse(*this, QEvent::MouseMove, at, {});
}

void Mouse::press(QPointF at) const
{
    if ((canvas.focusPolicy() & Qt::ClickFocus) != 0)
        canvas.setFocus();
    hover(at);
    sendMouse(*this, QEvent::MouseButtonPress, at, button);
}

void Mouse::move(QPointF at) const
{
    sendMouse(*this, QEvent::MouseMove, at, button);
}

void Mouse::release(QPointF at) const
{
    sendMouse(*this, QEvent::MouseButtonRelease, at, {});
}

void Mouse::drag(const QList<QPointF>& path) const
{
    press(path.front());
    for (const QPointF point : path.mid(1))
        move(point);
    release(path.back());
}

void Mouse::doubleClick(QPointF at) const
{
    drag({at});
    sendMouse(*this, QEvent::MouseButtonDblClick, at, button);
    release(at);
}

} // namespace ws::test
