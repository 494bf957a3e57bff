#pragma once

#include "core/sim/action.h"
#include "core/state/state.h"

namespace ws {

/// A line of the things panel: a heading, a thing, or something to do.
struct ThingsLine {
    int depth = 0; ///< 0 for a heading.
    QString text;
    Id thing;
    Action action;
    bool operator==(const ThingsLine&) const = default;
};

/// What the player carries, what is near, the exits and the place's own verbs. On a map, near means within
/// `tilesInSight`.
std::vector<ThingsLine> thingsLines(const State& state, const QRect& tilesInSight);

} // namespace ws
