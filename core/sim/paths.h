#pragma once

#include "core/state/state.h"

namespace ws {

/// Inside the map, with no solid tile in any layer.
bool isOpenGround(const State& state, const TileMap& map, QPoint tile);
/// The solid thing or closed door on a tile, other than `mover`.
Id blockerAt(const State& state, const Id& place, QPoint tile, const Id& mover = {});
bool isFree(const State& state, const Id& place, QPoint tile, const Id& mover = {});
/// The portal, map icon or two-sided door on a tile, which takes the player elsewhere.
Id gatewayAt(const State& state, const Id& place, QPoint tile);
/// `tile` itself if it is free, else the nearest that is and has no gateway.
std::optional<QPoint> nearestFreeTile(const State& state, const Id& place, QPoint tile, const Id& mover = {});

struct PathQuery {
    Id place;
    Id mover;
    QPoint from;
    QRect goal;              ///< Any tile of it will do.
    bool besideGoal = false; ///< So will a tile next to it.
    int tileBudget = 1'000'000;
};
/// A shortest path without its first tile, in four directions, through gates that are not locked and past
/// characters only if it must. It crosses no gateway on the way.
std::optional<QList<QPoint>> findPath(const State& state, const PathQuery& query);

} // namespace ws
