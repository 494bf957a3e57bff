#include "player/window/play_in_window.h"

namespace ws {

int playInWindow(const Launch& /*launch*/)
{
    return 1;
}

} // namespace ws
