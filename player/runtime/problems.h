#pragma once

#include "core/world/world.h"

/// The faults that the player notices by itself, as `path:line: error: message`. `check` finds more.
namespace ws {

/// Those of the sheets' syntax, ids, bases and locations.
QStringList errorsOf(const World& world);
/// Those of one file's rules, or of reading it as an image or layer.
QStringList errorsIn(const World& world, const QString& path);

/// Prints them to standard error.
void reportErrors(const QStringList& errors);
/// Session::updateNotes() under a line that explains them.
QStringList updateReport(const QStringList& notes);
/// The first few, a line each.
QString summaryOf(const QStringList& errors);

} // namespace ws
