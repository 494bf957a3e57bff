#pragma once

#include "editor/authoring/create/imported.h"

namespace ws {

/// The rooms, exits, doors and things of a Trizbort map, as sheets that `into` could take.
/// `name` is the file's, and names the new folder.
Result<Imported> importTrizbort(const QByteArray& bytes, const QString& name, const World& into);

} // namespace ws
