#include "editor/views/solve/install.h"

namespace ws {

void installSolve(Workbench& /*workbench*/) {}

} // namespace ws
