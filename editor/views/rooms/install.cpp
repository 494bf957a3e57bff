#include "editor/views/rooms/install.h"

#include "editor/views/rooms/room_view.h"
#include "editor/workbench/workbench.h"

#include <QKeySequence>

namespace ws {

void installRoomView(Workbench& workbench)
{
    const auto open = [&workbench] {
        return qobject_cast<rooms::RoomView*>(
            workbench.openTab(u"rooms"_s, [&] { return new rooms::RoomView(workbench); }));
    };
    QObject::connect(&workbench.navigator(), &Navigator::roomViewRequested, workbench.window(),
                     [open](const Id& place) { open()->canvas().reveal(place); });
    addCommand(workbench, Workbench::Menu::World, u"story"_s, Tr::tr("Room &View"), u"diagram-3"_s,
               QKeySequence(Qt::CTRL | Qt::Key_R), open, true);
    addCommand(workbench, Workbench::Menu::World, u"story"_s, Tr::tr("New R&oom…"), u"plus-square"_s, {},
               [open] { open()->newRoom(); });
}

} // namespace ws
