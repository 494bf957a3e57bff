#pragma once

#include "core/files/progress.h"
#include "editor/document/working_files.h"

namespace ws {

struct SaveOutcome {
    QStringList written;
    QStringList failures; ///< A sentence for each file.
};

/// Writes the unsaved changes to the folder, each file whole or not at all. It replaces nothing that
/// another program has changed meanwhile, and removes nothing unless all else was written.
SaveOutcome writeChanges(const WorkingFiles& files, const Progress& progress);

/// Writes all of the files to `folder`, which must be absent or empty.
Status writeCopy(const WorkingFiles& files, const QString& folder, const Progress& progress);

} // namespace ws
