#pragma once

#include "editor/document/edit.h"

namespace ws {

/// Sets a property unless it has that value already. An empty value removes it, or overrides a base's.
void putProperty(Edit& edit, const Id& id, const QString& name, const QString& value);
/// A free path for a new file beside the object's sheet.
QString pathBeside(const World& world, const Id& id, const QString& fileName);

} // namespace ws
