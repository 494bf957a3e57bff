#include "core/engine/behaviours.h"

#include "core/script/script.h"

namespace ws {

BehaviourRegistry shippedBehaviours()
{
    BehaviourRegistry registry;
    addScripts(registry);
    return registry;
}

} // namespace ws
