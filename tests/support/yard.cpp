#include "tests/support/yard.h"

#include "tests/support/pictures.h"

#include <QPainter>

namespace ws::test {
namespace {

//  0123456789AB
// 0............   @ player   a apple   t table   k key    c chest
// 1.k...t..c...   m Mabel    b block   p portal to the cellar
// 2..@a........   # wall; off the east edge lies the attic
// 3......#.....
// 4..m...#..b..
// 5......#.....
// 6.p..........
constexpr auto yardSheets = R"(
id: game
name: The <b>Yard</b> & Co
author: A. Writer
uuid: the-yard
status: Score {game.score}
time: 12:00

id: ground
base: tileset
img: tiles.png
solid: 1

id: yard
base: map
name: Yard
description: Grass, mostly.
map: yard.csv
tiles: ground
exit.east: attic

id: cellar
base: map
name: Cellar
map: cellar.csv
tiles: ground
exit.up: yard 2 6

id: attic
base: room
name: Attic
description: Dust and <i>rafters</i>.
picture: attic.png
exit.down: yard 11 2

id: player
base: player
location: yard
x: 2
y: 2
img: blue.png

id: apple
location: yard
x: 3
y: 2
img: red.png
description: Crisp.

id: key
location: yard
x: 1
y: 1
img: red.png

id: table
base: surface
location: yard
x: 5
y: 1
img: red.png

id: chest
base: container
portable: no
openable: yes
locked: yes
key: key
location: yard
x: 8
y: 1
img: red.png

id: bag
base: container
location: player
img: blue.png

id: coin
location: bag
img: red.png

id: block
base: scenery
pushable: yes
location: yard
x: 9
y: 4
img: red.png

id: hatch
base: portal
location: yard
x: 1
y: 6
to: cellar 1 1

id: bell
location: attic
portable: no
action: pull
on.pull: win The bell rings out.

id: mabel
base: npc
name: Mabel
location: yard
x: 2
y: 4
img: red.png
portrait: blue.png
on.talk:
    speak mabel Good day.
    speak mabel What will it be?
    choice Tea & cake
        add game.score 5
        say You are served.
    choice A dance
        speak mabel Watch this.
        walk mabel to 4 4
        pause 0.1
        say She bows.
)";

QByteArray layerOf(QSize size, const QRect& walls)
{
    QByteArray csv;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            csv += QByteArray(walls.contains(x, y) ? "1" : "0") + (x + 1 < size.width() ? ',' : '\n');
    }
    return csv;
}

} // namespace

Files yardFiles()
{
    QImage tiles(32, 16, QImage::Format_ARGB32);
    tiles.fill(yardGrass);
    QPainter(&tiles).fillRect(16, 0, 16, 16, yardWall);
    return {{u"world.oi"_s, yardSheets},
            {u"yard.csv"_s, layerOf({12, 8}, {6, 3, 1, 3})},
            {u"cellar.csv"_s, layerOf({4, 4}, {})},
            {u"tiles.png"_s, pngOf(tiles)},
            {u"red.png"_s, plainPng({16, 16}, qRgb(255, 0, 0))},
            {u"blue.png"_s, plainPng({16, 16}, qRgb(0, 0, 255))},
            {u"attic.png"_s, plainPng({64, 32}, qRgb(255, 255, 0))}};
}

} // namespace ws::test
