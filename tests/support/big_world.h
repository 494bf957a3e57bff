#pragma once

#include "tests/support/fixtures.h"

namespace ws::test {

/// The benchmarks' world: the map `land`, `side` tiles square in two CSV layers, with `objects` things
/// `thing-N` strewn over it, a file each. One in a hundred wanders. The player stands in the middle, by a
/// `lamp`, a `chest` and a wandering `guide`. Every tile's red is 37 and its blue 91, so that a script can
/// tell when a map is on screen.
Files bigWorld(int side, int objects);

} // namespace ws::test
