#include "editor/app/panel_titles.h"

#include "core/files/text.h"
#include "editor/workbench/workbench.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
#include <QTabBar>
#include <QToolButton>
#include <algorithm>

namespace ws {

PanelTitles::PanelTitles(QMainWindow& window)
    : QObject(&window), m_window(window), m_arranging(new QAction(Tr::tr("&Arrange Panels"), this))
{
    m_arranging->setCheckable(true);
    m_arranging->setStatusTip(Tr::tr("Give every panel a title bar, by which it can be dragged or closed"));
    m_due.setSingleShot(true);
    connect(m_arranging, &QAction::toggled, this, &PanelTitles::update);
    connect(&m_due, &QTimer::timeout, this, &PanelTitles::update);
}

void PanelTitles::add(QDockWidget* dock)
{
    m_docks.append(dock);
    const auto updateSoon = [this] { m_due.start(); };
    connect(dock, &QDockWidget::visibilityChanged, this, updateSoon);
    connect(dock, &QDockWidget::dockLocationChanged, this, updateSoon);
}

void PanelTitles::update()
{
    for (QDockWidget* dock : std::as_const(m_docks)) {
        const bool hasTab = !dock->isFloating() &&
                            !std::ranges::all_of(m_window.tabifiedDockWidgets(dock), &QWidget::isHidden);
        QWidget* blank = dock->titleBarWidget();
        if (const bool isBare = hasTab && !m_arranging->isChecked(); isBare != (blank != nullptr)) {
            dock->setTitleBarWidget(isBare ? new QWidget : nullptr);
            delete blank;
        }
    }
    updateCloseButtons();
}

void PanelTitles::giveCloseButton(QDockWidget* dock, const std::function<void()>& close)
{
    m_closers.insert(dock, close);
}

void PanelTitles::updateCloseButtons()
{
    // The window makes and reuses these bars as it likes, so a tab is known only by its text.
    for (QTabBar* bar : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            QWidget* old = bar->tabButton(tab, QTabBar::RightSide);
            const QString name = u"close "_s + bar->tabText(tab);
            if (old && old->objectName() == name)
                continue;
            QToolButton* button = nullptr;
            for (const auto& [dock, close] : m_closers.asKeyValueRange()) {
                if (dock->windowTitle() != bar->tabText(tab))
                    continue;
                button = new QToolButton;
                button->setObjectName(name);
                button->setIcon(icon(u"x"_s));
                button->setToolTip(Tr::tr("Close"));
                button->setAutoRaise(true);
                button->setFixedSize(18, 18);
                connect(button, &QToolButton::clicked, this, close, Qt::QueuedConnection);
            }
            if (old || button)
                bar->setTabButton(tab, QTabBar::RightSide, button);
            delete old;
        }
    }
}

} // namespace ws
