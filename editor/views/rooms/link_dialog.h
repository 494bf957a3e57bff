#pragma once

#include "editor/views/rooms/room_edits.h"

class QWidget;

namespace ws {
class Workbench;
}

namespace ws::rooms {

/// Lets the author complete a plan, offering the way back and a door. Nothing if they cancel.
std::optional<LinkPlan> askForLink(Workbench& workbench, const LinkPlan& plan, QWidget* parent);
/// A new key lies in `place` unless the author chooses another holder.
std::optional<DoorPlan> askForDoor(Workbench& workbench, const Id& place, QWidget* parent);
std::optional<QString> askForLine(const QString& title, const QString& label, const QString& text,
                                  QWidget* parent);

} // namespace ws::rooms
