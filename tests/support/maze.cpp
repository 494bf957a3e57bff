#include "tests/support/maze.h"

#include "core/files/text.h"

#include <QRandomGenerator>

namespace ws::test {

QByteArray mazeSheets(const MazeShape& shape)
{
    QRandomGenerator random(shape.seed);
    QStringList rooms;
    QList<int> parents{0};
    for (int room = 0; room < shape.rooms; ++room) {
        rooms << u"id: room%1\nbase: room\n"_s.arg(room);
        if (room > 0)
            parents << room - 1 - random.bounded(qMin(room, 6));
    }
    QList<int> way;
    for (int room = shape.rooms - 1; room > 0; room = parents[room])
        way.prepend(room);
    const auto hasDoor = [&](int room) {
        return room * shape.doors / (shape.rooms - 1) > (room - 1) * shape.doors / (shape.rooms - 1);
    };
    way.removeIf(hasDoor);
    QSet<int> chutes;
    for (int chute = 1; chute <= shape.chutes; ++chute)
        chutes << way[way.size() * chute / (shape.chutes + 1)];

    QString things = u"id: player\nbase: player\nlocation: room0\n"
                     "id: bell\nbase: scenery\nlocation: room%1\non.pull: win\n"_s.arg(shape.rooms - 1);
    for (int room = 1; room < shape.rooms; ++room) {
        const Id inner = u"room%1"_s.arg(room);
        const Id outer = u"room%1"_s.arg(parents[room]);
        const Id door = hasDoor(room) ? u"door%1"_s.arg(room) : Id();
        rooms[parents[room]] += u"exit.way%1: %2\n"_s.arg(room).arg(door.isEmpty() ? inner : door);
        if (!chutes.contains(room))
            rooms[room] += u"exit.out: %1\n"_s.arg(door.isEmpty() ? outer : door);
        if (door.isEmpty())
            continue;
        // A key that is needed beyond a chute can be had before it, or on the way.
        int hidden = random.bounded(room);
        for (int above = hidden; above > 0; above = parents[above]) {
            if (chutes.contains(above) && !way.contains(room))
                hidden = random.bounded(2) == 0 ? parents[above] : parents[room];
        }
        things +=
            u"id: %1\nbase: door\nbetween: %2, %3\nlocked: yes\nkey: key%4\nid: key%4\nlocation: room%5\n"_s
                .arg(door, outer, inner)
                .arg(room)
                .arg(hidden);
    }
    for (int trinket = 0; trinket < shape.trinkets; ++trinket) {
        things += u"id: trinket%1\nlocation: room%2\non.examine: say It glints.\n"_s.arg(trinket).arg(
            random.bounded(shape.rooms));
    }
    return QString(rooms.join(QString()) + things).toUtf8();
}

} // namespace ws::test
