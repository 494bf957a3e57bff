#pragma once

#include "editor/authoring/solver/budget.h"

namespace ws::solver {

/// Fills in the solution's dead ends, and its doubts about them.
void findDeadEnds(const std::shared_ptr<const World>& world, Budget& budget, Solution& solution);

} // namespace ws::solver
