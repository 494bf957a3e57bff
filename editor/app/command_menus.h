#pragma once

#include "editor/workbench/workbench.h"

#include <QPointer>

class QMainWindow;
class QMenu;
class QToolBar;

namespace ws {

/// The menu bar and tool bar, filled by whoever has a command to offer.
class CommandMenus {
public:
    explicit CommandMenus(QMainWindow& window);

    void add(Workbench::Menu menu, QAction* action, const QString& section, bool onToolBar);
    QMenu* menu(Workbench::Menu which) const { return m_menus.at(static_cast<int>(which)); }

    struct Command {
        QPointer<QAction> action;
        QString title; ///< With its menus: "View: Theme: Dark".
    };
    /// What can be done now, in the menus' order.
    QList<Command> available() const;

private:
    QList<QMenu*> m_menus;
    QHash<QString, QMenu*> m_innerMenus;
    QToolBar* m_toolBar;
    /// The separator that ends each section of a menu or of the tool bar.
    QHash<std::pair<QWidget*, QString>, QAction*> m_sectionEnds;
};

/// An action's text without its `&` and `…`.
QString bareText(const QString& text);

} // namespace ws
