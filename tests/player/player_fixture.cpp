#include "tests/player/player_fixture.h"

#include "player/runtime/launch.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QTest>
#include <QTreeWidget>

namespace ws::test {

PlayerFixture::PlayerFixture(const Files& files, Opening opening) : m_folder(files)
{
    QCoreApplication::setOrganizationName(u"worldsheet-tests"_s);
    QSettings().clear();
    m_session = std::move(*openSession({.world = m_folder.path(), .seed = 1}));
    QDir(dataFolderOf(m_folder.path(), m_session->world())).removeRecursively();
    m_window = std::make_unique<GameWindow>(*m_session);
    if (opening == Opening::Game)
        m_window->menus().begin(false);
    else
        m_window->menus().showTitle();
    m_window->open();
    m_window->resize(800, 600);
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

QWidget* PlayerFixture::keyTarget() const
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    return m_window->focusWidget() ? m_window->focusWidget() : m_window.get();
}

void PlayerFixture::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(keyTarget(), key, modifiers);
    QCoreApplication::processEvents();
}

void PlayerFixture::type(const QString& line) const
{
    for (const QChar letter : line)
        QTest::keyClick(keyTarget(), letter.toLatin1());
    press(Qt::Key_Return);
}

void PlayerFixture::clickTile(QPoint tile, Qt::MouseButton button)
{
    map().repaint();
    QTest::mouseClick(&map(), button, {}, map().areaOf(tile).center());
    QCoreApplication::processEvents();
}

bool PlayerFixture::click(const QString& text) const
{
    QCoreApplication::processEvents();
    const auto clickAt = [](QWidget* widget, const QRect& area) {
        QTest::mouseClick(widget, Qt::LeftButton, {}, area.center());
        QCoreApplication::processEvents();
        return true;
    };
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(text))
                return clickAt(menu, menu->actionGeometry(action));
        }
        return false;
    }
    const QWidget* top =
        m_window->menuScreen().isVisible() ? &m_window->menuScreen() : static_cast<QWidget*>(m_window.get());
    for (QAbstractButton* button : top->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->accessibleName().startsWith(text))
            return clickAt(button, button->rect());
    }
    auto* tree = m_window->findChild<QTreeWidget*>();
    const QList<QTreeWidgetItem*> items = tree->findItems(text, Qt::MatchStartsWith | Qt::MatchRecursive);
    if (!tree->isVisible() || items.isEmpty())
        return false;
    tree->scrollToItem(items.first());
    return clickAt(tree->viewport(), tree->visualItemRect(items.first()));
}

QString PlayerFixture::textOf(const QString& name) const
{
    auto* root = m_window->findChild<QWidget*>(name);
    QStringList lines;
    for (const QWidget* widget : QWidgetList{root} + root->findChildren<QWidget*>()) {
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->isVisible())
            lines.append(label->text());
        else if (qobject_cast<const QAbstractButton*>(widget) && widget->isVisible())
            lines.append(widget->accessibleName());
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QStringList PlayerFixture::things() const
{
    QStringList lines;
    auto* tree = m_window->findChild<QTreeWidget*>();
    for (QTreeWidgetItemIterator item(tree); *item && tree->isVisible(); ++item) {
        QString line = (*item)->text(0);
        for (const QTreeWidgetItem* above = (*item)->parent(); above; above = above->parent())
            line.prepend(u' ');
        lines.append(line);
    }
    return lines;
}

QString PlayerFixture::transcript() const
{
    return m_window->findChild<QTextEdit*>()->toPlainText();
}

} // namespace ws::test
