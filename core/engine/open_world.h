#pragma once

#include "core/sim/behaviour.h"

namespace ws {

/// The behaviours that the programs play and draw with: the standard ones, and scripts. A world that is
/// opened here knows their bases.
BehaviourRegistry shippedBehaviours();

/// The files of a folder or pack, with each add-on's under `add-ons/NAME/`.
Result<std::shared_ptr<const FileSource>> openFiles(const QString& path, const QStringList& addOns = {});
/// Fails if there is no world at `path`, or it is of a newer format. Broken sheets are no failure.
Result<std::shared_ptr<World>> openWorld(const QString& path, const QStringList& addOns = {});
/// The same from files that are already open. `path` is only for messages. Cancelling is a failure too.
Result<std::shared_ptr<World>> loadWorld(const std::shared_ptr<const FileSource>& files, const QString& path,
                                         const Progress& progress = {});

} // namespace ws
