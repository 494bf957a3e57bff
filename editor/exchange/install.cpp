#include "editor/exchange/install.h"

namespace ws {

void installExchange(Workbench& /*workbench*/) {}

} // namespace ws
