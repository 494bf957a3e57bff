#pragma once

#include "editor/views/map/map_canvas.h"
#include "editor/workbench/controls.h"

#include <QPointer>

class QToolBar;

namespace ws {

/// The menu entries, keys and tool bars of the map tabs. They act on the map that is showing.
class MapCommands : public QObject {
    Q_OBJECT

public:
    MapCommands(Workbench& workbench, Toolbox& toolbox, QObject* parent);

    /// Null while no map shows, which frees the keys for other tabs.
    void setCanvas(MapCanvas* canvas);
    /// Lists a panel's commands in the Map menu.
    void addSection(const QString& section, const QList<QAction*>& commands);
    QToolBar* makeTools();
    QToolBar* makeViewTools();

private:
    QAction* add(Workbench::Menu menu, const QString& section, QAction* action);
    QAction* addSwitch(Workbench::Menu menu, const QString& section, const ActionInfo& info,
                       bool ToolSettings::* setting);
    void addMapCommands();
    void addToolCommands();
    void addBrushCommands();
    void addEditCommands();
    void addViewCommands();
    void followSettings();
    void placeObject(const QString& base);

    Workbench& m_workbench;
    Toolbox& m_toolbox;
    QPointer<MapCanvas> m_canvas;
    QList<QAction*> m_all;
    QList<QAction*> m_tools;
    QList<QAction*> m_brush;
    QList<QAction*> m_overlays;
    QList<std::pair<QAction*, bool ToolSettings::*>> m_switches;
    QAction* m_outline = nullptr;
    QAction* m_erasesTerrain = nullptr;
};

} // namespace ws
