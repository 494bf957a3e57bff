#pragma once

#include "core/world/definition.h"

namespace ws {

/// An id where it stands in a property's value.
struct Mention {
    Id id;
    qsizetype start = 0;
    qsizetype length = 0;
};

/// The ids that a value names, in order: by the schema's type, in rules, and in the braces of text.
std::vector<Mention> mentionsIn(const Definition& definition, Kind kind, const Property& property);
/// The same for the condition of a walkthrough's `expect`.
std::vector<Mention> mentionsInCondition(const Definition& definition, QStringView condition);

} // namespace ws
