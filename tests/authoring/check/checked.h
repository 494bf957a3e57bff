#pragma once

#include "editor/authoring/check/check.h"
#include "tests/support/fixtures.h"

namespace ws::test {

/// The lines that `worldsheet check` would print.
QStringList problemLines(const Files& files);
/// The files once the fix has been made to its object's sheet.
Files withFix(Files files, const Fix& fix);

} // namespace ws::test
