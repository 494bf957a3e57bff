#include "editor/painting/maps.h"
#include "editor/painting/tileset_growth.h"
#include "editor/views/tileset/pixel_canvas.h"
#include "tests/editor/map/map_fixture.h"

#include <QRandomGenerator>

namespace ws::test {

class UndoingTest : public QObject {
    Q_OBJECT

    template <class T>
    static T anyOf(QRandomGenerator& random, const QList<T>& choices)
    {
        return choices[random.bounded(choices.size())];
    }

    static void dragAnywhere(QRandomGenerator& random, ZoomCanvas& canvas)
    {
        const QRect area = canvas.toView(QRectF(canvas.contentRect())).toRect().adjusted(-20, -20, 20, 20);
        QList<QPointF> path;
        for (int count = random.bounded(1, 4); count > 0; --count)
            path.append(area.topLeft() + QPoint(random.bounded(area.width()), random.bounded(area.height())));
        Mouse{canvas, Qt::LeftButton, anyOf<Qt::KeyboardModifiers>(random, {{}, {}, Qt::ShiftModifier})}.drag(
            path);
    }

    static void editAtRandom(QRandomGenerator& random, MapFixture& editor)
    {
        const Id map = editor.canvas().mapId();
        const Tileset tileset = editor.palette().tileset();
        Edit edit(editor.document(), u"Reshape"_s);
        switch (random.bounded(16)) {
        case 0:
            editor.open(anyOf<Id>(random, {u"town"_s, u"cave"_s, u"mill"_s}));
            break;
        case 1:
        case 2:
            editor.chooseTiles({random.bounded(2), random.bounded(2)},
                               {random.bounded(3), random.bounded(3)});
            break;
        case 3:
        case 4:
            editor.trigger(anyOf<const char*>(
                random, {"addLayer", "addOverlay", "duplicateLayer", "raiseLayer", "lowerLayer",
                         "removeLayer", "layerAbove", "layerBelow", "pasteInPlace", "selectNoTiles"}));
            break;
        case 5:
            resizeMap(
                edit, map,
                {random.bounded(-3, 3), random.bounded(-3, 3), random.bounded(4, 12), random.bounded(4, 9)});
            break;
        case 6:
            QVERIFY(
                growTileset(edit, tileset, editor.palette().grid() + anyOf<QSize>(random, {{0, 1}, {1, 0}})));
            break;
        case 7:
            editor.trigger("drawTile");
            if (auto* pixels = editor.find<PixelCanvas>()) {
                pixels->setColor(random.generate() | 0xFF000000);
                editor.press(
                    anyOf<Qt::Key>(random, {Qt::Key_B, Qt::Key_E, Qt::Key_F, Qt::Key_X, Qt::Key_Up}));
                dragAnywhere(random, *pixels);
            }
            editor.open(map);
            break;
        case 8:
            QVERIFY(editor.document().save());
            break;
        default:
            editor.key(QKeySequence(anyOf(random, u"B T F L P C E R W S V X Z D O"_s.split(u' '))));
            dragAnywhere(random, editor.canvas());
            if (!editor.canvas().selection().isEmpty() && editor.canvas().objects().selected().empty())
                editor.key(
                    anyOf<QKeySequence>(random, {QKeySequence::Cut, QKeySequence::Copy, Qt::Key_Escape}));
        }
        edit.commit();
    }

private slots:
    void undoingEverythingRestoresEveryByte_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 3; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void undoingEverythingRestoresEveryByte()
    {
        QFETCH(int, seed);
        Files original = townFiles();
        original[u"art.oi"_s] += "terrain.mud:   blob 0=1, 255=2,  17=3\n";
        MapFixture editor(original);
        QRandomGenerator random(seed);
        for (int step = 0; step < 120; ++step)
            editAtRandom(random, editor);
        QVERIFY(editor.steps() > 20);
        QVERIFY(editor.document().save());
        const Files edited = editor.folder().contents();

        // What was on screen is what was saved.
        const auto reread = worldOf(edited);
        for (const Id& map : {u"town"_s, u"cave"_s, u"mill"_s}) {
            const TileMap& shown = *editor.document().world()->map(map);
            for (size_t layer = 0; layer < shown.layers.size(); ++layer)
                QVERIFY(reread->map(map)->layers.at(layer).file->cells == shown.layers[layer].file->cells);
        }

        QUndoStack& history = editor.document().undoStack();
        history.setIndex(0);
        QVERIFY(editor.document().save());
        QCOMPARE(editor.folder().contents(), original);
        history.setIndex(history.count());
        QVERIFY(editor.document().save());
        QCOMPARE(editor.folder().contents(), edited);
    }
};
WS_TEST(UndoingTest)

} // namespace ws::test

#include "undoing_test.moc"
