#pragma once

#include "core/world/schema.h"
#include "editor/pickers/object_search.h"

#include <QIcon>
#include <optional>

class QWidget;

namespace ws {

class Workbench;

QIcon kindIcon(Kind kind);
QIcon textFileIcon(const QString& path);
/// Its sprite, or else its kind's icon.
QIcon objectIcon(Workbench& workbench, const Id& id);

/// Stays crisp when it is enlarged.
QIcon pixelIcon(const QImage& image);

/// Selects the object and shows where it is: on its map, in the room view or in the tileset editor.
void revealObject(Workbench& workbench, const Id& id);
/// A searchable list in a dialog.
std::optional<Id> chooseObject(Workbench& workbench, const QString& title, const ObjectFilter& filter = {});
/// Asks for an object, a script or a walkthrough, and shows it.
void goToAnything(Workbench& workbench);
/// Asks for a sheet file, a script or a walkthrough, and opens it as text.
void goToTextFile(Workbench& workbench);
/// Deletes them as one step of undo. If they hold things or are used elsewhere, shows that and asks first.
bool confirmAndDelete(Workbench& workbench, const QStringList& ids);
/// Their sheets and those of what they hold, as text.
void copyToClipboard(Workbench& workbench, const QStringList& ids);
void cutToClipboard(Workbench& workbench, const QStringList& ids);
/// Selects the object and shows the property's row, or else opens the file at that line.
void revealLine(Workbench& workbench, const SourceLocation& where, const Id& object, const QString& property);

} // namespace ws
