#pragma once

#include "editor/workbench/workbench.h"

#include <QMainWindow>

namespace ws {

class CommandMenus;
class PanelTitles;
class TabArea;

/// The window of one open world. It holds the parts together; the features bring everything else.
class MainWindow : public QMainWindow, public Workbench {
    Q_OBJECT

public:
    explicit MainWindow(std::unique_ptr<Document> document);
    ~MainWindow() override;

    Document& document() override { return *m_document; }
    Navigator& navigator() override { return m_navigator; }
    Renderer& renderer() override { return *m_renderer; }
    QWidget* window() override { return this; }
    void addCommand(Menu menu, QAction* action, const QString& section, bool onToolBar = false) override;
    QDockWidget* addPanel(const QString& title, QWidget* panel, Side side) override;
    QWidget* openTab(const QString& key, const std::function<QWidget*()>& make) override;
    QWidget* currentTab() const override;
    void showStatus(const QString& text) override;

    const CommandMenus& commands() const { return *m_menus; }
    TabArea& tabs() const { return *m_tabs; }
    void resetLayout();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void showTitle();
    void showStart();
    void sizePanels(Side side);
    void restoreLayout();

    std::unique_ptr<Document> m_document;
    std::unique_ptr<Renderer> m_renderer;
    Navigator m_navigator;
    std::unique_ptr<CommandMenus> m_menus;
    TabArea* m_tabs;
    QMenu* m_panelsMenu;
    PanelTitles* m_panelTitles;
    QMap<Side, QList<QDockWidget*>> m_docks;
    QObjectList m_ownChildren;
    QByteArray m_firstLayout;
};

} // namespace ws
