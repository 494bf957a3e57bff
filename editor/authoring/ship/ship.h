#pragma once

#include "editor/authoring/ship/runtime.h"

#include "core/world/world.h"

namespace ws {

/// What stands between a world and its release.
struct Readiness {
    Diagnostics errors; ///< With any of these, it is not exported.
    int warnings = 0;
    Diagnostics failedWalkthroughs;
    int passedWalkthroughs = 0;
};

/// Runs `check`. If `progress` cancels, the result is incomplete.
Readiness checkForRelease(const std::shared_ptr<const World>& world, const Progress& progress = {});
void playWalkthroughs(const std::shared_ptr<const World>& world, Readiness& readiness,
                      const Progress& progress = {});

Status exportPack(const FileSource& files, const QString& path, const Progress& progress = {});
/// Returns warnings.
Result<QStringList> exportStandalone(const World& world, const RuntimeTemplate& runtime, const QString& path,
                                     const Progress& progress = {});

} // namespace ws
