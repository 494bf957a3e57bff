#include "tests/editor/support/editor_fixture.h"

#include "editor/app/command_menus.h"
#include "editor/document/edit.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QDragEnterEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTest>

namespace ws::test {

EditorFixture::EditorFixture(const Files& files) : m_folder(files)
{
    open();
}

EditorFixture::EditorFixture(const QString& folder)
{
    m_folder.copyFrom(folder);
    open();
}

EditorFixture::~EditorFixture() = default;

void EditorFixture::open()
{
    auto document = Document::open(m_folder.path());
    if (!document)
        qFatal("%s", qPrintable(document.error()));
    m_window = std::make_unique<MainWindow>(std::move(*document));
    m_window->resize(1440, 900);
    m_window->resetLayout();
    m_window->show();
    activate();
}

void EditorFixture::write(const QString& path, const QByteArray& bytes)
{
    Edit edit(document(), u"Write"_s);
    edit.setBytes(path, bytes);
    edit.commit();
}

void EditorFixture::activate()
{
    m_window->activateWindow();
    // A window counts as active while its closed menu still holds the focus, so the wait alone may end too
    // soon.
    QCoreApplication::processEvents();
    if (!QTest::qWaitForWindowActive(m_window.get(), 30'000))
        qFatal("The editor's window did not become active.");
}

QAction* EditorFixture::command(const QString& text)
{
    for (QAction* action : m_window->findChildren<QAction*>()) {
        if (bareText(action->text()) == bareText(text))
            return action;
    }
    qFatal("There is no command \"%s\".", qPrintable(text));
}

void EditorFixture::press(const QKeySequence& keys)
{
    // Without a window manager, nothing gives the focus back after a dialog.
    if (!QApplication::activeModalWidget() && !QApplication::activePopupWidget())
        activate();
    QWidget* focused = QApplication::focusWidget();
    QTest::keySequence(focused ? focused : m_window.get(), keys);
}

NextDialog::NextDialog(const Answer& answer)
{
    QObject::connect(&m_poll, &QTimer::timeout, &m_poll, [this, answer] {
        QWidget* dialog = QApplication::activePopupWidget();
        dialog = qobject_cast<QMenu*>(dialog) ? dialog : QApplication::activeModalWidget();
        if (!dialog || dialog->objectName() == u"progress")
            return;
        m_poll.stop();
        m_answered = true;
        answer(*dialog);
    });
    m_poll.start(5);
}

void clickButton(QWidget& parent, const QString& text)
{
    if (auto* menu = qobject_cast<QMenu*>(&parent)) {
        for (QAction* action : menu->actions()) {
            if (bareText(action->text()) == bareText(text))
                return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
    }
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        // A check box takes clicks only on its mark and label, which are at its left.
        if (button->isVisible() && bareText(button->text()) == bareText(text))
            return QTest::mouseClick(button, Qt::LeftButton, {},
                                     {qMin(8, button->width() / 2), button->height() / 2});
    }
    qFatal("There is no button \"%s\".", qPrintable(text));
}

void typeInto(QWidget* field, const QString& text)
{
    while (field->focusProxy())
        field = field->focusProxy();
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

void closeSuggestions()
{
    QApplication::processEvents();
    if (QWidget* suggestions = QApplication::activePopupWidget())
        suggestions->close();
}

Answer filling(const QList<std::pair<QString, QString>>& fields)
{
    return [fields](QWidget& dialog) {
        for (const auto& [name, text] : fields) {
            auto* field = dialog.findChild<QWidget*>(name);
            if (const auto* box = qobject_cast<QCheckBox*>(field)) {
                clickButton(dialog, box->text());
                continue;
            }
            auto* line = field->inherits("QLineEdit") ? field : field->findChild<QLineEdit*>();
            QTest::keyClick(line, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(line, text);
            closeSuggestions();
        }
        clickButton(dialog, u"OK"_s);
    };
}

void dragAcross(QWidget* widget, QPoint from, QPoint to)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    for (const QPoint point : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, Qt::LeftButton,
                         {});
        QApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

void clickItem(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers modifiers)
{
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(index).center());
}

bool dropOn(QWidget* target, QPoint point, const QString& mimeType, const QByteArray& data)
{
    constexpr Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
    QMimeData mime;
    mime.setData(mimeType, data);
    QDragEnterEvent enter(point, actions, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(target, &enter);
    if (!enter.isAccepted())
        return false;
    QDragMoveEvent move(point, actions, &mime, Qt::LeftButton, {});
    move.accept();
    QApplication::sendEvent(target, &move);
    if (!move.isAccepted()) {
        QDragLeaveEvent leave;
        QApplication::sendEvent(target, &leave);
        return false;
    }
    QDropEvent drop(point, actions, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(target, &drop);
    return drop.isAccepted();
}

} // namespace ws::test
