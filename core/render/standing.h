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

/// What shows on those tiles of the view's map, from back to front. What lies on a thing follows it.
std::vector<Standing> standingIn(const State& state, const View& view, const QRect& tiles);

} // namespace ws
