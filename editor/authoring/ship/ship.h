#pragma once

#include "editor/authoring/ship/runtime.h"

#include "core/world/world.h"

namespace ws {

Status exportPack(const FileSource& files, const QString& path, const Progress& progress = {});
/// Returns warnings.
Result<QStringList> exportStandalone(const World& world, const RuntimeTemplate& runtime, const QString& path,
                                     const Progress& progress = {});

} // namespace ws
