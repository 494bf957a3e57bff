#include "editor/playtest/install.h"

namespace ws {

void installPlaytest(Workbench& /*workbench*/) {}

} // namespace ws
