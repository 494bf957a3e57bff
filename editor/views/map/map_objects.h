#pragma once

#include "editor/views/map/toolbox.h"
#include "editor/workbench/workbench.h"

namespace ws {

/// The objects on one map, where the editor shows them.
class MapObjects : public QObject {
public:
    /// `map` is kept up to date by its owner.
    MapObjects(Workbench& workbench, const Toolbox& toolbox, const TileMap& map);

    /// The sheets, or the schedules at the chosen time.
    const State& state() const;
    /// What shows at that pixel of the map, topmost first.
    QStringList at(QPointF point) const;
    /// Top row first.
    const std::vector<ObjectOnTile>& selected() const;
    QRect selectedBox() const;
    /// As much of the move as keeps the selected objects on the map.
    QPoint offsetWithinMap(QPoint offset) const;
    void moveSelected(QPoint offset);

private:
    Workbench& m_workbench;
    const Toolbox& m_toolbox;
    const TileMap& m_map;
    std::optional<int> m_minuteOfDay;
    mutable std::optional<State> m_scheduled;
    mutable std::optional<std::vector<ObjectOnTile>> m_selected;
};

} // namespace ws
