#pragma once

#include "editor/authoring/create/imported.h"

namespace ws {

/// The rooms, exits, doors and things of a Trizbort map, as sheets that `into` could take.
Result<Imported> importTrizbort(const QString& file, const World& into);
/// The same from a file's contents. `name` names the new files.
Result<Imported> importTrizbortBytes(const QByteArray& bytes, const QString& name, const World& into);

} // namespace ws
