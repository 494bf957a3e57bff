#pragma once

#include "core/files/progress.h"
#include "core/world/world.h"

namespace ws {

/// A line of one of the world's files, and the property that it belongs to, if any.
struct Occurrence {
    SourceLocation where;
    Id object;
    QString property;
    QString text;
};
using Occurrences = std::vector<Occurrence>;

/// Where sheets, walkthroughs and scripts name any of `ids`, by path and line.
Occurrences findUses(const World& world, const QSet<Id>& ids, const Progress& progress = {});
/// The lines of scripts that have the id in quotes, which may or may not mean the object.
Occurrences findInScripts(const World& world, const Id& id);
/// The lines of sheets, walkthroughs and scripts that contain `text` in any letter case; at most `limit`.
Occurrences findText(const World& world, const QString& text, size_t limit, const Progress& progress = {});

} // namespace ws
