#pragma once

#include "editor/authoring/solver/budget.h"
#include "editor/authoring/solver/model/traits.h"

#include <deque>

namespace ws::solver {

/// Tiles of a map among which the player can walk without setting anything off. A tile on which a step
/// does set something off is a region by itself.
struct Region {
    Id place;
    QRect bounds;
    std::vector<bool> tiles;
    QPoint anchor; ///< The tile that stands for all.
    /// The steps that lead to another region, one for each tile that they reach: from, to.
    std::vector<std::pair<QPoint, QPoint>> crossings;

    bool contains(QPoint tile) const;
    /// One of its tiles from which the player can touch that one.
    std::optional<QPoint> beside(QPoint tile) const;
    /// The corners and the end of a shortest way between two of its tiles.
    QList<QPoint> waypoints(QPoint from, QPoint to) const;
    size_t indexOf(QPoint tile) const;
};

/// Finds regions, and keeps them for each arrangement of what blocks the way.
class Regions {
public:
    Regions(const Slice& slice, const Triggers& triggers, const Traits& traits, Budget& budget);

    /// Null unless the placement is on a tile.
    const Region* regionOf(const State& state, const Placement& placement);
    /// A tile of `region` for each set of its tiles that no known region tells apart.
    QList<QPoint> distinctTiles(const Region& region);
    /// Takes the regions into account that were found since. False if distinctTiles() stays as it was.
    bool refineTiles();

private:
    enum class Feature { None, Trigger, Gateway, Obstacle };
    struct Layout {
        QHash<QPoint, Feature> features;
        std::vector<const Region*> regions;
    };

    QList<QPoint> findDistinctTiles(const Region& region) const;
    Feature featureOf(const State& state, const Id& id, const Id& place) const;
    Feature featureAt(const State& state, const Layout& layout, const TileMap& map, QPoint tile) const;
    Layout& layoutOf(const State& state, const TileMap& map, const Id& place);
    const Region* regionAt(const State& state, Layout& layout, const TileMap& map, const Spot& spot);
    void flood(const State& state, const Layout& layout, const TileMap& map, Region& region);

    const Slice& m_slice;
    const Triggers& m_triggers;
    const Traits& m_traits;
    Budget& m_budget;
    /// The objects whose feature may change, by map; under no id, those that may turn up anywhere.
    QHash<Id, QStringList> m_changeable;
    bool m_hasSpawnedFeatures = false;
    std::map<std::pair<Id, std::vector<int>>, Layout> m_layouts;
    std::deque<Region> m_regions;
    QHash<const Region*, QList<QPoint>> m_distinctTiles;
};

} // namespace ws::solver
