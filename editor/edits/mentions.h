#pragma once

#include "editor/authoring/check/references.h"

/// Where ids stand outside property values, for finding and renaming alike.
namespace ws {

/// The kind by which the properties of a sheet are understood.
Kind kindOfSheet(const Definition& definition, const Sheet& sheet);
/// The WORD of `on.VERB.WORD` or `after.VERB.WORD`, if it can be an object's id.
std::optional<Mention> mentionInName(const QString& name);
/// The ids in a walkthrough's `expect` lines, by their place in the whole text.
std::vector<Mention> mentionsInWalkthrough(const Definition& definition, const QString& text);
/// Every quoted word of a script, since any of them may be an id.
std::vector<Mention> quotedWords(const QString& text);

} // namespace ws
