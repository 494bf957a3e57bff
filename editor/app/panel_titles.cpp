#include "editor/app/panel_titles.h"

#include "core/files/text.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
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
}

} // namespace ws
