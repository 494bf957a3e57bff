#pragma once

#include "core/world/definition.h"

namespace ws {

/// One way from a place, as the sheets give it.
struct Passage {
    Id from;
    Id to;            ///< Empty for a refusal, or a target that does not exist.
    QString property; ///< The `exit.WORD` of `from`; empty for a door, portal or icon on its own.
    QString way;      ///< A direction's name or any word; likewise empty.
    Id through;       ///< The door, portal or icon, if there is one.
    bool operator==(const Passage&) const = default;
};

/// The passages that this object makes: a place's exits and its icon, a door's two sides, a portal's target.
std::vector<Passage> passagesOf(const Definition& definition, const Id& id);
/// The place that holds it at any depth, or itself if it is one. Empty off stage.
Id placeAround(const Definition& definition, const Id& id);
/// The places that a door's `between` names.
QStringList sidesOf(const Definition& definition, const Id& door);

} // namespace ws
