#pragma once

#include "editor/views/tileset/marking_sheet.h"
#include "editor/workbench/workbench.h"

class QLabel;
class QPushButton;
class QStackedWidget;
class QToolBar;

namespace ws {

class AnimationPane;
class NoticeBar;
class TerrainPane;

/// A tileset's tab: its solid tiles, terrains and animations, and its size.
class TilesetView : public QWidget {
    Q_OBJECT

public:
    TilesetView(Workbench& workbench, Id sheet);
    ~TilesetView() override;

private:
    QToolBar* makeTools();
    void setMode(MarkingSheet::Mode mode, const QString& hint);
    void refresh();
    void showPosition();
    void grow(QSize by);
    void drawTile(QPoint place);

    Workbench& m_workbench;
    Id m_id;
    MarkingSheet* m_sheet;
    NoticeBar* m_notice;
    TerrainPane* m_terrains;
    AnimationPane* m_animation;
    QStackedWidget* m_panes;
    QLabel* m_hint;
    QLabel* m_position;
    QPushButton* m_number;
};

/// A button that gives numbers to the tiles of `sheet` that its image has gained. Hidden at first.
QPushButton* makeNumberingButton(Document& document, const TileSheet& sheet);

} // namespace ws
