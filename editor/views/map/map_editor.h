#pragma once

#include "editor/views/map/map_commands.h"

namespace ws {

class MapPanel;
class MapView;

/// Opens the map tabs of a window, and points its panels and commands at the one that shows.
class MapEditor : public QObject {
    Q_OBJECT

public:
    explicit MapEditor(Workbench& workbench);
    ~MapEditor() override;

private:
    struct Docked {
        MapPanel* panel;
        QString name;
        QPointer<QDockWidget> dock;
        bool isPutAway = false; ///< Only because no map shows.
        int heightInFront = 0;
    };

    void open(const Spot& spot);
    void setCurrent(MapView* view);
    void showPanelsForTab();
    void pickTile(const Id& map, const TilePicked& picked);

    Workbench& m_workbench;
    Toolbox* m_toolbox;
    MapCommands* m_commands;
    QList<Docked> m_panels;
    QPointer<MapView> m_current;
};

} // namespace ws
