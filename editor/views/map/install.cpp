#include "editor/views/map/install.h"

namespace ws {

void installMapViews(Workbench& /*workbench*/) {}

} // namespace ws
