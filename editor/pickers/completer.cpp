#include "editor/pickers/completer.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCompleter>
#include <QMouseEvent>
#include <QStringListModel>
#include <QWindow>

namespace ws {
namespace {

/// The list opens unasked, so nobody expects to spend a click on closing it.
class ClickPasser : public QObject {
public:
    explicit ClickPasser(QWidget* popup) : QObject(popup)
    {
        // Qt does this on some platforms, which would make two clicks.
        popup->setAttribute(Qt::WA_NoMouseReplay);
        popup->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::MouseButtonPress)
            return false;
        auto* popup = static_cast<QWidget*>(watched);
        const auto* click = static_cast<QMouseEvent*>(event);
        const QPoint point = click->globalPosition().toPoint();
        if (popup->geometry().contains(point))
            return false;
        popup->hide();
        QWidget* target = QApplication::widgetAt(point);
        if (!target)
            return true;
        // Only a click from the system moves the focus by itself.
        QWidget* focused = target;
        while (focused && !(focused->isEnabled() && (focused->focusPolicy() & Qt::ClickFocus)))
            focused = focused->parentWidget();
        if (focused)
            focused->setFocus(Qt::MouseFocusReason);
        // Through the window, which then knows where the release belongs; at once, since after a tap
        // the release is already waiting.
        QWindow* window = target->window()->windowHandle();
        QMouseEvent press(click->type(), window->mapFromGlobal(point), point, click->button(),
                          click->buttons(), click->modifiers());
        QCoreApplication::sendEvent(window, &press);
        return true;
    }
};

} // namespace

QCompleter* makeCompleter(QWidget* editor, QStringListModel* offered)
{
    auto* completer = new QCompleter(offered, editor);
    completer->setWidget(editor);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    new ClickPasser(completer->popup());
    return completer;
}

} // namespace ws
