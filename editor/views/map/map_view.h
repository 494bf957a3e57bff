#pragma once

#include "editor/views/map/map_canvas.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QSlider;
class QToolBar;

namespace ws {

class NoticeBar;

/// A map's tab: the canvas, with the tools above it and the pointer's tile, the time and the zoom below.
class MapView : public QWidget {
    Q_OBJECT

public:
    MapView(Workbench& workbench, Toolbox& toolbox, const Id& map, QToolBar* tools, QToolBar* viewTools);
    ~MapView() override;

    MapCanvas& canvas() const { return *m_canvas; }

signals:
    void visibilityChanged(bool isShown);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makePickBar();
    QWidget* makeFooter(QToolBar* viewTools);
    void followMap();
    void followSettings();
    void followPointer();
    void tellWhoIsWhere();

    MapCanvas* m_canvas;
    NoticeBar* m_notice;
    QWidget* m_pickBar = nullptr;
    QLabel* m_pickPrompt = nullptr;
    QComboBox* m_pickMaps = nullptr;
    QLabel* m_position = nullptr;
    QLabel* m_hint = nullptr;
    QCheckBox* m_showsTime = nullptr;
    QSlider* m_time = nullptr;
    QStringList m_layerPaths;
};

} // namespace ws
