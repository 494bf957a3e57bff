#pragma once

#include "tests/support/fixtures.h"

#include <QColor>

namespace ws::test {

/// A small world to play in a window: a green yard of 12 by 8 tiles with the player at 2 2, a cellar map
/// and a text room. yard.cpp draws its plan.
Files yardFiles();

constexpr QColor yardGrass(0, 160, 0);
constexpr QColor yardWall(90, 90, 90);

} // namespace ws::test
