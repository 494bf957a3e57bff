#pragma once

#include "editor/views/rooms/floor.h"
#include "editor/views/rooms/room_graph.h"

namespace ws::rooms {

/// `settled`, with a position for each place that has none, beside its neighbours and clear of the others.
/// If none is settled, `first` lies at 0 0.
Positions placeRooms(const RoomGraph& graph, const Positions& settled, const Id& first);
/// The layout for a world that has just been opened, given the `diagram` of the places that have one.
Positions firstLayout(const RoomGraph& graph, const Positions& stated, const Id& first);
/// The free position nearest to one step from `from`.
QPoint freePositionBeside(const Positions& positions, QPoint from, QPoint step);

} // namespace ws::rooms
