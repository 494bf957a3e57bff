#pragma once

#include "core/state/state.h"

namespace ws {

/// Writes a map as TMX at `path`, and its images into a folder beside that. Returns warnings.
Result<QStringList> exportTmx(const State& state, const TileMap& map, const QString& path);

} // namespace ws
