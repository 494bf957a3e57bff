#pragma once

#include "core/render/renderer.h"

namespace ws {

/// An object where it is shown.
struct Standing {
    Id id;
    QPointF tile;
    Kind kind = Kind::Item;
    const Pose* pose = nullptr;
};

/// What shows on those tiles of the view's map, from back to front. What is on a thing, or tied or bolted
/// to it, follows it.
std::vector<Standing> standingIn(const State& state, const View& view, const QRect& tiles);

/// The tiles of the map on which the object shows, or on which its holder does.
QList<QPoint> tilesOnMap(const State& state, const Id& id, const Id& map);

} // namespace ws
