#pragma once

#include "editor/authoring/solver/model/regions.h"
#include "editor/authoring/solver/model/snapshot.h"

namespace ws::solver {

/// All that is known of a world before it is searched, and the tables that its searches share.
struct Model {
    Model(std::shared_ptr<const World> world, Premises premises, Budget& budget)
        : world(std::move(world)), budget(budget), sheets(this->world), slice(sheets, premises),
          triggers(slice), traits(slice, triggers), timetable(slice),
          regions(slice, triggers, traits, budget), codec(slice, traits, timetable)
    {
    }

    /// Whether the minute of the day is part of a state while time presses.
    bool keepsClock() const { return slice.hasClock() && traits.keepsMinutes(); }

    /// The placement that stands for every tile of its region.
    int areaOf(const State& state, Placement placement)
    {
        if (const Region* region = regions.regionOf(state, placement))
            placement.tile = region->anchor;
        return codec.pack(placement);
    }

    const std::shared_ptr<const World> world;
    Budget& budget;
    const State sheets;
    const Slice slice;
    const Triggers triggers;
    Traits traits;
    const Timetable timetable;
    Regions regions;
    Codec codec;
};

} // namespace ws::solver
