#include "tests/editor/map/map_fixture.h"

#include "core/tiles/image_file.h"
#include "editor/views/canvas/notice_bar.h"
#include "editor/views/map/layers_panel.h"
#include "editor/views/map/tiles_panel.h"
#include "tests/support/pictures.h"

#include <QMenu>
#include <QPainter>
#include <QTreeWidget>

namespace ws::test {

namespace {

QImage indexedImage(QSize size, const std::function<int(QPoint)>& indexAt)
{
    QImage image(size, QImage::Format_Indexed8);
    for (int index = 0; index < 16; ++index)
        image.setColor(index, QColor::fromHsv(index * 20, 200, 200).rgb());
    CellSet(image.rect()).forEach(image.rect(), [&](QPoint pixel) { image.setPixel(pixel, indexAt(pixel)); });
    return image;
}

} // namespace

QImage numberedTiles(QSize grid, int hue)
{
    QImage image(grid * 16, QImage::Format_ARGB32);
    QPainter painter(&image);
    const QRect places({0, 0}, grid);
    CellSet(places).forEach(places, [&](QPoint place) {
        painter.fillRect(QRect(place * 16, QSize(16, 16)),
                         QColor::fromHsv((hue + place.x() * 40) % 360, 220, 230 - place.y() * 20));
        painter.fillRect(QRect(place * 16 + QPoint(2, 1), QSize(3, 1)), Qt::white);
    });
    return image;
}

QByteArray layerCsv(const QStringList& rows)
{
    QByteArray csv;
    for (const QString& row : rows) {
        QByteArrayList cells;
        for (const QChar digit : row)
            cells.append(digit == u'.' ? "-1" : QByteArray::number(QString(digit).toInt(nullptr, 16)));
        csv += cells.join(',') + '\n';
    }
    return csv;
}

QByteArray imageFile(const QString& path, const QImage& image)
{
    return *encodeImage(path, image);
}

Files townFiles()
{
    const QByteArray blank = layerCsv(QStringList(6, u"........"_s));
    const QByteArray ground = layerCsv(QStringList(6, u"00000000"_s));
    const QString png = u".png"_s;
    const QString pcx = u".pcx"_s;
    return {
        {u"art.oi"_s, "base: tileset\nimg: art.png\nsolid: 5\n"},
        {u"art.png"_s, imageFile(png, numberedTiles({4, 4}))},
        {u"rock.oi"_s, "base: tileset\nimg: rock.png\ncolumns: 100\n"},
        {u"rock.png"_s, imageFile(png, numberedTiles({2, 2}, 190))},
        {u"town/town.oi"_s,
         "# The first map.\r\nname: Town\r\nbase: map\r\nmap: town-ground.csv, town-things.csv\r\n"
         "overlay: town-roofs.csv\r\ntiles: art\r\n"},
        {u"town/town-ground.csv"_s, QByteArray(ground).replace(',', ';').replace("\n", "\r\n")},
        {u"town/town-things.csv"_s, blank},
        {u"town/town-roofs.csv"_s, blank},
        {u"cave/cave.oi"_s, "name: Cave\nbase: map\nmap: floor.csv\ntiles: rock\n"},
        {u"cave/floor.csv"_s, ground},
        {u"mill/mill.oi"_s, "name: Mill\nbase: map\nmap: mill1.pcx\noverlay: mill2.pcx\ntiles: millt.pcx\n"},
        {u"mill/mill1.pcx"_s, imageFile(pcx, indexedImage({8, 6}, [](QPoint tile) { return tile.y() % 4; }))},
        {u"mill/mill2.pcx"_s,
         imageFile(pcx, indexedImage({8, 6}, [](QPoint tile) { return tile.x() == 7 ? 3 : 0; }))},
        {u"mill/millt.pcx"_s,
         imageFile(pcx, indexedImage({32, 32},
                                     [](QPoint pixel) { return 1 + pixel.x() / 16 + pixel.y() / 16 * 2; }))},
        {u"people.oi"_s, "id: player\nbase: player\nlocation: town\nx: 0\ny: 5\n\n"
                         "id: sword\nlocation: town\nx: 6\ny: 4\nimg: art 6\n\n"
                         "id: miller\nbase: npc\nlocation: town\nx: 7\ny: 5\nschedule:\n    06:00 town 2 1\n "
                         "   18:00 mill 3 3\n"}};
}

MapFixture::MapFixture(const Files& files, const Id& map) : EditorFixture(files)
{
    open(map);
}

void MapFixture::open(const Id& map)
{
    emit navigator().mapRequested({map});
    QCoreApplication::processEvents();
}

void MapFixture::key(const QKeySequence& keys)
{
    canvas().setFocus();
    press(keys);
}

void MapFixture::trigger(const char* action)
{
    QAction* found = window().currentTab()->findChild<QAction*>(QLatin1String(action));
    (found ? found : window().findChild<QAction*>(QLatin1String(action)))->trigger();
    QCoreApplication::processEvents();
}

void MapFixture::drag(const QList<QPoint>& tiles, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    QList<QPointF> path;
    for (const QPoint tile : tiles)
        path.append(at(tile));
    Mouse{canvas(), button, modifiers}.drag(path);
}

void MapFixture::useMenu(QPoint tile, const QStringList& entries)
{
    drag({tile}, Qt::ControlModifier, Qt::RightButton);
    auto* popup = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(popup);
    QAction* chosen = nullptr;
    for (const QString& entry : entries) {
        const QList<QAction*> actions = (chosen ? chosen->menu() : popup)->actions();
        const auto found =
            std::ranges::find_if(actions, [&](QAction* action) { return action->text().startsWith(entry); });
        QVERIFY2(found != actions.end(), qPrintable(entry));
        chosen = *found;
    }
    popup->hide();
    chosen->trigger();
    popup->deleteLater();
    QCoreApplication::processEvents();
}

TileSheet& MapFixture::palette()
{
    return *window().findChild<TilesPanel*>()->findChild<TileSheet*>();
}

void MapFixture::chooseTiles(QPoint from, QPoint to)
{
    Mouse{palette()}.drag({palette().areaOf(from).center(), palette().areaOf(to).center()});
}

void MapFixture::clickLayer(const QString& title, int column, Qt::KeyboardModifiers modifiers)
{
    auto* list = window().findChild<LayersPanel*>()->findChild<QTreeWidget*>();
    const QList<QTreeWidgetItem*> items = list->findItems(title, Qt::MatchExactly);
    QCOMPARE(items.size(), 1);
    clickItem(*list, list->indexFromItem(items.front(), column), modifiers);
}

Cell MapFixture::cell(int layer, QPoint tile, const Id& map)
{
    return document().world()->map(map)->cell(layer, tile);
}

QString MapFixture::rows(int layer, const Id& map)
{
    const QRect bounds = document().world()->map(map)->bounds();
    QString text;
    CellSet(bounds).forEach(bounds, [&](QPoint tile) {
        const Cell found = cell(layer, tile, map);
        text += found == emptyCell ? u"."_s : found < 16 ? QString::number(found, 16) : u"*"_s;
        if (tile.x() == bounds.right())
            text += u' ';
    });
    return text.trimmed();
}

QImage MapFixture::picture(const Id& map)
{
    return drawnMap(document().world(), map);
}

QString MapFixture::notice()
{
    const auto* bar = find<NoticeBar>();
    return bar ? bar->text() : QString();
}

} // namespace ws::test
