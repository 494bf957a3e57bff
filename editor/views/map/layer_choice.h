#pragma once

#include "editor/views/map/toolbox.h"
#include "editor/workbench/workbench.h"

namespace ws {

/// Which of a map's layers the tools work on. Until the user chooses, it follows what they are doing, so
/// that nobody has to learn about layers to plant a tree, move it or rub it out.
class LayerChoice : public QObject {
    Q_OBJECT

public:
    /// `map` is kept up to date by its owner, who then calls followMap().
    LayerChoice(Workbench& workbench, const Toolbox& toolbox, const TileMap& map);

    /// The one that is painted on.
    int current() const { return m_layers.front(); }
    /// That and any others with it, which are erased, copied and moved together. Lowest first.
    QList<int> all() const;
    /// Whether it has turned by itself to all that stands on the ground.
    bool isOnWhatStands() const { return m_isOnWhatStands && !m_isByHand; }
    /// The user's own choice, which lasts.
    void choose(int current, const QList<int>& others = {});
    /// Before tiles are erased, selected or picked up: what stands on them, or else their ground.
    void suit(const CellSet& tiles);
    /// The stamp of the toolbox, with its top on a layer above the objects if nobody has said otherwise.
    Stamp brush() const;

    void followMap();

signals:
    void changed();
    /// It was not the user's doing.
    void changedByItself();

private:
    void suitBrush();
    void take(const QList<int>& layers);
    bool isTerrainSeeThrough() const;

    Workbench& m_workbench;
    const Toolbox& m_toolbox;
    const TileMap& m_map;
    QList<int> m_layers{0};
    bool m_isByHand = false;
    bool m_isOnWhatStands = false;
    std::pair<Tool, TerrainChoice> m_suited;
};

} // namespace ws
