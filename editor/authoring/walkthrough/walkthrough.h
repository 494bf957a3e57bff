#pragma once

#include "core/world/world.h"

namespace ws {

struct WalkthroughResult {
    QString path;
    std::optional<Diagnostic> failure;
    QString transcript;
    bool won = false;
};

QStringList walkthroughPaths(const World& world);
/// Plays the text of a `.walk` file from a new game. `path` is only for messages.
WalkthroughResult playWalkthrough(const std::shared_ptr<const World>& world, const QString& path,
                                  const QByteArray& bytes);

} // namespace ws
