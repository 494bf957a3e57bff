#include "editor/views/story/install.h"

namespace ws {

void installStoryViews(Workbench& /*workbench*/) {}

} // namespace ws
