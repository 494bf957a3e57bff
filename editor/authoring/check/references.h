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
/// A word that might be only a word, such as an author's own value, counts if an object has that id.
std::vector<Mention> mentionsIn(const Definition& definition, Kind kind, const Property& property);
/// The same for the condition of a walkthrough's `expect`.
std::vector<Mention> mentionsInCondition(const Definition& definition, QStringView condition);
/// The object in a rule's name, as in `on.give.coin`, where it stands in that name.
std::optional<Mention> mentionInName(const Definition& definition, const QString& name);

} // namespace ws
