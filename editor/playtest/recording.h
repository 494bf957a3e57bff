#pragma once

#include "core/link/messages.h"

namespace ws {

struct Recording {
    QString text;
    int misses = 0; ///< What happened in play and does not with a walkthrough's timing. Each is a comment.
};

/// A `.walk` file that does what was played. It is tried as it is written, so it passes.
Recording writeWalkthrough(const std::shared_ptr<const World>& world, quint64 seed,
                           const QList<link::Played>& commands);

} // namespace ws
