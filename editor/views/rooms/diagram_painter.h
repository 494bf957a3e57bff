#pragma once

#include "editor/views/rooms/room_diagram.h"

#include <QPalette>

class QPainter;

namespace ws::rooms {

struct DiagramLook {
    QPalette palette;
    QRectF visible;
    double zoom = 1;
    QSet<Id> selected;
    Id hovered;
    const Link* link = nullptr; ///< The one that is selected.
    Id thing;                   ///< The selected object; its door or its room is marked.
};

/// The painter's coordinates are the diagram's.
void paintDiagram(QPainter& painter, const Definition& definition, const RoomDiagram& diagram,
                  const DiagramLook& look);

} // namespace ws::rooms
