#pragma once

#include "editor/painting/maps.h"

namespace ws {

class Workbench;

enum class MapPurpose { Outdoors, Interior };

/// Asks for a new map's name, size and ground. It offers the tilesets of `beside` first.
std::optional<MapPlan> askForMap(Workbench& workbench, MapPurpose purpose, const Id& beside);

} // namespace ws
