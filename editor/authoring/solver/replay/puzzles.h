#pragma once

#include "editor/authoring/solver/model/model.h"
#include "editor/authoring/solver/replay/replay.h"

namespace ws::solver {

/// The steps of a solution that change something. One needs another if it turns out otherwise when what the
/// other did is taken back, or if the way to its place does.
std::vector<Puzzle> puzzlesOf(Model& model, const Trimmed& solution);

} // namespace ws::solver
