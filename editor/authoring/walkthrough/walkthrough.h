#pragma once

#include "core/world/world.h"

namespace ws {

struct WalkthroughResult {
    QString path;
    std::optional<Diagnostic> failure;
    QString transcript;
    bool won = false;
    quint64 seed = 1;
    QStringList commands; ///< Those that were played, up to the failure if there is one.
};

QStringList walkthroughPaths(const World& world);
/// Plays the text of a `.walk` file from a new game. `path` is only for messages.
WalkthroughResult playWalkthrough(const std::shared_ptr<const World>& world, const QString& path,
                                  const QByteArray& bytes);

struct WalkthroughTally {
    int passed = 0;
    Diagnostics failures;
};
/// Plays all of the world's, or those until `progress` cancels.
WalkthroughTally playWalkthroughs(const std::shared_ptr<const World>& world, const Progress& progress);

} // namespace ws
