#include "core/engine/behaviours.h"

namespace ws {

BehaviourRegistry shippedBehaviours()
{
    return {};
}

} // namespace ws
