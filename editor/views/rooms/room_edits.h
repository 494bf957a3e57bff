#pragma once

#include "editor/document/edit.h"
#include "editor/views/rooms/room_graph.h"

namespace ws::rooms {

struct DoorPlan {
    QString name;
    bool isLocked = false;
    QString key;    ///< An object's id, or else the name of a new key. Empty for none.
    Id keyLocation; ///< For a new key.
};

/// What the author has asked for by joining two places.
struct LinkPlan {
    Id from;
    Id to; ///< Empty for a new room.
    QString newRoomName;
    QPoint newRoomPosition;
    QString way;
    QString wayBack; ///< Empty for none.
    std::optional<DoorPlan> door;
};

/// The `exit.WORD` that the place has for this way in any spelling, or else the usual name for one.
QString exitProperty(const Definition& definition, const Id& place, const QString& way);
/// The object that the author means by typing its id or, much the same, its name. Empty if there is none.
Id objectCalled(const Definition& definition, const QString& text);

Id addRoom(Edit& edit, const QString& base, const QString& name, QPoint position);
/// Returns the place that the exit leads to. Without a new door, an exit that is there already stays as it
/// is written, and its counterpart takes the same door.
Id addLink(Edit& edit, const LinkPlan& plan);
/// Sends all the link's exits through a new door, which stands on the tiles where they arrive.
void addDoor(Edit& edit, const Link& link, const DoorPlan& plan);
/// The exits stay, and lead straight through.
void removeDoor(Edit& edit, const Link& link);
void removeExit(Edit& edit, const Passage& passage);
/// Its exits and its door. Portals and icons are things on maps, and stay.
void removeLink(Edit& edit, const Link& link);

} // namespace ws::rooms
