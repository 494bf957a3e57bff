#pragma once

#include "editor/document/edit.h"

namespace ws {

/// The sheets of these objects and of what they hold, as text.
QString copyObjects(const Document& document, const QStringList& ids);
/// Whether the text starts with a sheet that has an id, as copied objects do.
bool holdsSheets(const QString& text);
/// Adds the sheets in `text` under free ids, which their references to each other follow. Those that are
/// not inside another of them go to `target` if there is one, and are returned.
QStringList pasteObjects(Edit& edit, const QString& text, const std::optional<Placement>& target);
/// Copies with their contents, where the originals are; a map gets layers of its own.
QStringList duplicateObjects(Edit& edit, const QStringList& ids);

} // namespace ws
