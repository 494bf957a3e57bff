#pragma once

#include "editor/workbench/workbench.h"

class QMimeData;

/// Adding objects and moving them to a holder, by a drop on the tree or by a command.
namespace ws {

/// Whether dragged objects, or an entry of the palette, can go to that node of the tree; if not, why.
Status canDropOn(const Definition& definition, const QString& node, const QMimeData& dragged);
/// If a thing is to hold them, a menu at `screenPoint` first asks how.
void dropOn(Workbench& workbench, const QString& node, const QMimeData& dragged, QPoint screenPoint);

/// Asks for a holder and a relation, and moves the objects there.
void askWhereToMove(Workbench& workbench, const QStringList& ids);
/// Makes an object, selects it and offers its name for typing.
void addObjectAt(Workbench& workbench, const QString& base, const Placement& placement);
/// Where something new goes: into the selection if that holds things, else beside it, else to the player.
Placement placementBySelection(Workbench& workbench);

} // namespace ws
