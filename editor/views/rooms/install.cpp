#include "editor/views/rooms/install.h"

namespace ws {

void installRoomView(Workbench& /*workbench*/) {}

} // namespace ws
