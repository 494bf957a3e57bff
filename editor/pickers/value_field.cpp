#include "editor/pickers/value_field.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>

namespace ws {
namespace {

class SettlingWatch : public QObject {
public:
    SettlingWatch(QWidget* editor, std::function<void()> settle, std::function<bool()> hasUnsettledText)
        : QObject(editor), m_settle(std::move(settle)), m_hasUnsettledText(std::move(hasUnsettledText))
    {
        editor->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const bool isEditor = watched == parent();
        if (isEditor && event->type() == QEvent::FocusIn) {
            qApp->installEventFilter(this);
        } else if (isEditor && event->type() == QEvent::FocusOut) {
            if (static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
                qApp->removeEventFilter(this);
                // A field that is being destroyed loses the focus when only its QWidget is left.
                if (qobject_cast<ValueField*>(watched->parent()))
                    m_settle();
            }
        } else if (isEditor && event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            const bool isHistory = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                                   key->keyCombination() == (Qt::CTRL | Qt::Key_Y);
            return isHistory && !m_hasUnsettledText();
        } else if (event->type() == QEvent::Shortcut ||
                   (event->type() == QEvent::MouseButtonPress && isElsewhere(watched))) {
            m_settle();
        }
        return false;
    }

private:
    bool isElsewhere(QObject* watched) const
    {
        const auto* editor = static_cast<QWidget*>(parent());
        const auto* widget = qobject_cast<QWidget*>(watched);
        return widget && !QApplication::activePopupWidget() && widget != editor &&
               !editor->isAncestorOf(widget);
    }

    std::function<void()> m_settle;
    std::function<bool()> m_hasUnsettledText;
};

} // namespace

void ValueField::fillWith(QWidget* editor)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(editor);
    setFocusPolicy(Qt::ClickFocus); // A label's Alt key passes over a field that has no policy.
    setFocusProxy(editor);
}

void watchSettling(QWidget* editor, const std::function<void()>& settle,
                   const std::function<bool()>& hasUnsettledText)
{
    new SettlingWatch(editor, settle, hasUnsettledText);
}

} // namespace ws
