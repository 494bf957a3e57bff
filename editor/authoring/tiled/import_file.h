#pragma once

#include "editor/authoring/create/imported.h"

namespace ws {

/// A Tiled or Trizbort map, whichever the file is. `id` names a Tiled map's place, and may be empty.
Result<Imported> importFile(const QString& file, const World& into, const QString& id = {});

/// Adds the files to a world's folder: all of them or none, and never over one that is there.
Status writeImported(const Imported& imported, const QString& folder);

} // namespace ws
