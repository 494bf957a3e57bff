#include "editor/views/map/install.h"

#include "editor/views/map/map_editor.h"

namespace ws {

void installMapViews(Workbench& workbench)
{
    new MapEditor(workbench);
}

} // namespace ws
