#include "core/engine/open_world.h"

#include "core/script/script.h"

namespace ws {

BehaviourRegistry shippedBehaviours()
{
    BehaviourRegistry registry;
    addScripts(registry);
    return registry;
}

} // namespace ws
