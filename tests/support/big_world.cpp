#include "tests/support/big_world.h"

#include "tests/support/pictures.h"

#include <QRandomGenerator>

namespace ws::test {
namespace {

constexpr int bigTilesAcross = 8;

QByteArray bigTileset()
{
    constexpr int side = 16;
    QImage image(bigTilesAcross * side, bigTilesAcross * side, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, qRgb(37, 60 + 2 * (y / side * bigTilesAcross + x / side) + (x ^ y) % 8, 91));
    }
    return pngOf(image);
}

QByteArray bigLayer(int side, int percentFilled, QRandomGenerator& random)
{
    QByteArray csv;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool isFilled = random.bounded(100) < percentFilled;
            csv += QByteArray::number(isFilled ? random.bounded(bigTilesAcross * bigTilesAcross) : -1);
            csv += x + 1 < side ? ',' : '\n';
        }
    }
    return csv;
}

QByteArray onLand(int x, int y)
{
    return "location: land\nx: " + QByteArray::number(x) + "\ny: " + QByteArray::number(y) +
           "\nimg: thing.png\n";
}

} // namespace

Files bigWorld(int side, int objects)
{
    QRandomGenerator random(1);
    const int middle = side / 2;
    Files files{{u"tiles.png"_s, bigTileset()},
                {u"thing.png"_s, plainPng({16, 16}, qRgb(220, 180, 60))},
                {u"ground.csv"_s, bigLayer(side, 100, random)},
                {u"trees.csv"_s, bigLayer(side, 10, random)},
                {u"game.oi"_s, "id: game\nbase: game\nname: Big World\n"},
                {u"land.oi"_s,
                 "id: land\nname: Land\nbase: map\nmap: ground.csv\noverlay: trees.csv\ntiles: tiles.png\n"},
                {u"player.oi"_s, "id: player\nbase: player\n" + onLand(middle, middle)},
                {u"lamp.oi"_s, "id: lamp\nname: brass lamp\n" + onLand(middle + 1, middle)},
                {u"chest.oi"_s, "id: chest\nbase: container\nopenable: yes\n" + onLand(middle - 1, middle)},
                {u"guide.oi"_s, "id: guide\nbase: npc\nwander: 3\n" + onLand(middle, middle + 6)}};
    for (int number = 0; number < objects; ++number) {
        const QByteArray digits = QByteArray::number(number);
        const int x = random.bounded(side);
        const int y = random.bounded(side);
        files.insert(u"things/%1/thing-%2.oi"_s.arg(number / 1000).arg(number),
                     "id: thing-" + digits + "\nname: thing " + digits +
                         (number % 100 == 0 ? "\nbase: npc\nwander: 3\n" : "\nbase: item\n") + onLand(x, y));
    }
    return files;
}

} // namespace ws::test
