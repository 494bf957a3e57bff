#pragma once

#include "editor/authoring/solver/search/search.h"

namespace ws::solver {

/// For a search that is exhausted.
OutOfReach outOfReachIn(Search& search);
/// For one that ran out of budget: that, or the counter that it was spent on.
Remark whyUnfinished(Search& search);

} // namespace ws::solver
