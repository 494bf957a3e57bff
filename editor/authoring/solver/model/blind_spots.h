#pragma once

#include "editor/authoring/solver/model/slice.h"

/// What can happen in a world that a search does not follow. With any of it, only a win can be proved.
namespace ws::solver {

/// A script that has not promised to be cosmetic.
std::optional<Remark> scriptThatMayAct(const State& sheets);
std::optional<Remark> blindSpotOf(const Slice& slice);

/// A remark on an object, which leads to the line that states the property, or else to its sheet.
Remark remarkOn(const State& sheets, const Id& id, const QString& property, const QString& text);

} // namespace ws::solver
