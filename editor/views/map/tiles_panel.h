#pragma once

#include "editor/views/map/map_panel.h"

class QComboBox;
class QLabel;
class QListWidget;
class QMenu;
class QPushButton;

namespace ws {

class TileSheet;

/// The map's tilesets and their terrains, from which the brush is chosen.
class TilesPanel : public MapPanel {
    Q_OBJECT

public:
    TilesPanel(Workbench& workbench, Toolbox& toolbox);

    /// What the panel can do, for the menus too.
    const QList<QAction*>& commands() const { return m_commands; }

protected:
    void refresh() override;

private:
    void makeCommands();
    std::optional<TileMap::TilesetUse> shownUse() const;
    void showTileset();
    void showTerrains();
    void followSettings();
    void followStamp();
    void choose(const QRect& places);
    void chooseTerrain();
    void fillAddMenu(QMenu& menu);
    void addTileset(const std::optional<Tileset>& tileset);
    void removeTileset();
    void editTileset();
    void drawTile(QPoint place);
    void drawNewTile();

    Workbench& m_workbench;
    Toolbox& m_toolbox;
    QComboBox* m_tilesets;
    TileSheet* m_sheet;
    QPushButton* m_number;
    QLabel* m_empty;
    QListWidget* m_terrains;
    QList<QAction*> m_commands;
    QStringList m_shownTilesets;
    QStringList m_shownTerrains;
    QList<TerrainChoice> m_terrainChoices;
    bool m_isChoosing = false;
};

} // namespace ws
