#pragma once

#include "core/files/text.h"

#include <optional>

class QWidget;

namespace ws {

class Workbench;

/// The full name of a new property that starts with `prefix`, which is `exit.` or empty.
std::optional<QString> askForPropertyName(QWidget* parent, const QString& prefix);
/// Asks for another id, and renames the object.
void askToRename(Workbench& workbench, const Id& id);
/// Asks for the id of a new template, and makes it from the object.
void askToMakeTemplate(Workbench& workbench, const Id& id);

} // namespace ws
