#pragma once

#include "editor/document/edit.h"

namespace ws {

/// Fails, with the reason, unless the object can have this id.
Status canRename(const Definition& definition, const Id& id, const QString& newId);

enum class OldId { KeepForSaves, Forget };
/// Sheets, rules, texts and walkthroughs follow, and so does the name of the object's own file.
Status renameObject(Edit& edit, const Id& id, const QString& newId, OldId oldId = OldId::KeepForSaves);

/// Replaces what findInScripts() finds.
void renameInScripts(Edit& edit, const Id& id, const QString& newId);

/// The text of `file` with each id that `newIds` has replaced: in headers, property names and values.
QString withIdsReplaced(const Definition& definition, const SheetFile& file, QString text,
                        const QHash<Id, Id>& newIds);

/// Sets `name`. An object that has never been saved, and whose id is a passingId() or came from its last
/// name, gets its id from it, unless a script has that id. Returns the id that it has now.
Id nameObject(Edit& edit, const Id& id, const QString& name);

} // namespace ws
