#include "tests/core/parser/house.h"

namespace ws::test {

Playing inHouse(const QByteArray& more)
{
    constexpr char house[] = R"(
id: player
base: player
location: hall

id: hall
base: room
name: Hall
exit.east: kitchen
exit.north: door
exit.down: cellar
exit.plugh: study

id: kitchen
base: room
name: Kitchen
exit.west: hall

id: study
base: room
name: Study
exit.south: door

id: cellar
base: room
name: Cellar
dark: yes
exit.up: hall

id: door
base: door
name: oak door
between: hall, study
key: key

id: table
base: surface
location: hall

id: lamp
location: table
switchable: yes
light: yes
aliases: lantern

id: hat
location: table
wearable: yes

id: red
name: red ball
location: hall

id: blue
name: blue ball
location: hall

id: bag
base: container
location: hall
openable: yes
open: yes

id: cook
base: npc
name: Mrs. Bridges
pronoun: she
location: hall

id: letter
location: cook

id: jar
base: container
name: glass jar
location: kitchen
openable: yes
transparent: yes

id: marble
location: jar

id: key
location: kitchen

id: coal
location: cellar
)";
    return Playing(worldOf(Files{{u"house.oi"_s, house}, {u"more.oi"_s, more}}));
}

} // namespace ws::test
