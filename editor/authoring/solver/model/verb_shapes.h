#pragma once

#include "core/files/text.h"

namespace ws::solver {

struct VerbShape {
    int fewestNouns = 0;
    int mostNouns = 2;
    bool changesState = false; ///< By itself, without any rule.
    bool takesNounInHand = false;
};

/// An author's own verb, and `any`, take up to two nouns.
VerbShape shapeOf(const QString& verb);

} // namespace ws::solver
