#pragma once

#include "core/world/definition.h"

#include <functional>

namespace ws {

/// Which objects a picker offers. Empty, it offers all.
using ObjectFilter = std::function<bool(const Definition&, const Id&)>;

ObjectFilter placesOnly();
ObjectFilter thingsOnly();
ObjectFilter kindsOnly(const QList<Kind>& kinds);

} // namespace ws
