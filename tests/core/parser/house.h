#pragma once

#include "tests/support/playing.h"

namespace ws::test {

/// A hall with things to name in every way, a kitchen to the east and a dark cellar below. `more` adds
/// sheets.
Playing inHouse(const QByteArray& more = {});

} // namespace ws::test
