#pragma once

#include "editor/views/map/map_canvas.h"
#include "editor/views/tileset/tile_sheet.h"
#include "tests/editor/support/canvas_mouse.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/test_case.h"

namespace ws::test {

/// 16-pixel tiles, each of a colour of its own with a white dot that shows how it is turned.
QImage numberedTiles(QSize grid, int hue = 0);
/// A layer's file. In `rows`, a dot is empty and a hexadecimal digit is a tile.
QByteArray layerCsv(const QStringList& rows);
QByteArray imageFile(const QString& path, const QImage& image);

/// `town`, 8 by 6, with the layers ground (all 0), things and roofs (above the objects), and the 4 by 4
/// tileset `art`; `cave`, with the tileset `rock`; and `mill`, whose layers and tiles are PCX.
Files townFiles();

/// An editor that shows a map, worked by its mouse and keys.
class MapFixture : public EditorFixture {
public:
    explicit MapFixture(const Files& files = townFiles(), const Id& map = u"town"_s);

    void open(const Id& map);
    MapCanvas& canvas() { return *find<MapCanvas>(); }
    /// Sends a key to the map.
    void key(const QKeySequence& keys);
    /// By its objectName.
    void trigger(const char* action);

    QPointF at(QPoint tile) { return canvas().areaOf({tile, tile}).center(); }
    void drag(const QList<QPoint>& tiles, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    void click(QPoint tile, Qt::KeyboardModifiers modifiers = {}) { drag({tile}, modifiers); }
    /// Right-clicks the tile and goes down the menu through those entries.
    void useMenu(QPoint tile, const QStringList& entries);

    TileSheet& palette();
    void chooseTiles(QPoint from, QPoint to);
    void chooseTile(QPoint place) { chooseTiles(place, place); }
    /// Clicks a row of the Layers panel: its name, eye or lock.
    void clickLayer(const QString& title, int column = 0, Qt::KeyboardModifiers modifiers = {});

    /// As layerCsv() takes them, with `*` for any other cell, joined by spaces.
    QString rows(int layer, const Id& map = u"town"_s);
    Cell cell(int layer, QPoint tile, const Id& map = u"town"_s);
    /// The map at 1:1.
    QImage picture(const Id& map);
    QString notice();
};

} // namespace ws::test
