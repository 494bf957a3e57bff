#pragma once

#include "core/state/state.h"

#include <array>

namespace ws {

/// North, east, south and west.
constexpr std::array<QPoint, 4> sides{QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)};
/// The spot to which a character is walking.
inline const QString goalName = u"ws.goal"_s;

/// Null for a room, and for a map with no layer that can be read, which plays as a room.
const TileMap* tilesOf(const State& state, const Id& place);
/// Whether a character is on the move by itself, and so gives way to the player.
bool givesWay(const State& state, const Id& id);
/// Inside the map, with no solid tile in any layer.
bool isOpenGround(const State& state, const TileMap& map, QPoint tile);
/// The solid thing or closed door on a tile, other than `mover`.
Id blockerAt(const State& state, const Id& place, QPoint tile, const Id& mover = {});
bool isFree(const State& state, const Id& place, QPoint tile, const Id& mover = {});
/// The portal, map icon or two-sided door on a tile, which takes the player elsewhere.
Id gatewayAt(const State& state, const Id& place, QPoint tile);
/// `tile` itself if it is free, else the nearest that is and has no gateway.
std::optional<QPoint> nearestFreeTile(const State& state, const Id& place, QPoint tile, const Id& mover = {});

/// The tile for one who comes to a map going `heading`, from `from` on the last: see "Travel" in the manual.
std::optional<QPoint> arrivalTile(const State& state, const Id& place, const Id& mover, QPoint heading = {},
                                  std::optional<QPoint> from = {});
/// The row or column of tiles along the side towards which `step` points.
QRect edgeOf(const QRect& bounds, QPoint step);

struct PathQuery {
    Id place;
    Id mover;
    QPoint from;
    QRect goal;              ///< Any tile of it will do.
    bool besideGoal = false; ///< So will a tile next to it.
    int tileBudget = 1'000'000;
};
/// A shortest path without its first tile, in four directions, through gates that are not locked and past
/// characters only if it must; the player passes only those who give way.
/// It crosses no gateway on the way.
std::optional<QList<QPoint>> findPath(const State& state, const PathQuery& query);

} // namespace ws
