#include "editor/app/command_menus.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QToolBar>

namespace ws {
namespace {

void collectCommands(QList<CommandMenus::Command>& commands, const QMenu& menu, const QString& prefix)
{
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        const QString title = prefix + u": "_s + bareText(action->text());
        if (const QMenu* inner = QMenu::menuInAction(action))
            collectCommands(commands, *inner, title);
        else
            commands.append({action, title});
    }
}

} // namespace

CommandMenus::CommandMenus(QMainWindow& window) : m_toolBar(window.addToolBar(Tr::tr("Tool Bar")))
{
    for (const QString& title : {Tr::tr("&File"), Tr::tr("&Edit"), Tr::tr("&View"), Tr::tr("&World"),
                                 Tr::tr("&Map"), Tr::tr("&Play"), Tr::tr("&Help")})
        m_menus.append(window.menuBar()->addMenu(title));
    m_toolBar->setObjectName(u"main-tool-bar"_s);
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({16, 16});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void CommandMenus::add(Workbench::Menu which, QAction* action, const QString& section, bool onToolBar)
{
    const auto insertInto = [&](QWidget* holder) {
        QAction*& end = m_sectionEnds[{holder, section}];
        if (!end) {
            end = new QAction(holder);
            end->setSeparator(true);
            // A menu hides its last separator by itself.
            end->setVisible(holder != m_toolBar);
            if (holder == m_toolBar && !holder->actions().isEmpty())
                holder->actions().constLast()->setVisible(true);
            holder->addAction(end);
        }
        holder->insertAction(end, action);
    };
    if (section.endsWith(u'/')) {
        QMenu*& inner = m_innerMenus[section];
        if (!inner)
            inner = menu(which)->addMenu(section.chopped(1));
        inner->addAction(action);
    } else {
        insertInto(menu(which));
    }
    if (!onToolBar)
        return;
    insertInto(m_toolBar);
    if (action->toolTip() == action->iconText() && !action->shortcut().isEmpty()) {
        action->setToolTip(u"%1 (%2)"_s.arg(bareText(action->text()),
                                            action->shortcut().toString(QKeySequence::NativeText)));
    }
}

QList<CommandMenus::Command> CommandMenus::available() const
{
    QList<Command> commands;
    for (const QMenu* each : m_menus)
        collectCommands(commands, *each, bareText(each->title()));
    return commands;
}

QString bareText(const QString& text)
{
    static const QRegularExpression marks(uR"(&(.)|…|\.\.\.$)"_s);
    return QString(text).replace(marks, u"\\1"_s);
}

} // namespace ws
