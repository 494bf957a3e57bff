#include "core/tiles/image_file.h"
#include "editor/views/tileset/pixel_canvas.h"
#include "tests/editor/map/map_fixture.h"

#include <QListWidget>

namespace ws::test {

class PixelsTest : public QObject {
    Q_OBJECT

    static constexpr QRgb ink = 0xFF123456;

    static PixelCanvas& openTile(MapFixture& editor, QPoint place)
    {
        Mouse{editor.palette()}.doubleClick(editor.palette().areaOf(place).center());
        QCoreApplication::processEvents();
        PixelCanvas& canvas = *editor.find<PixelCanvas>();
        canvas.setColor(ink);
        return canvas;
    }

    static QPointF pointOf(const PixelCanvas& canvas, QPoint pixel)
    {
        return canvas.toView(canvas.contentRect().topLeft() + pixel + QPointF(0.5, 0.5));
    }

    static void draw(PixelCanvas& canvas, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton)
    {
        Mouse{canvas, button}.drag({pointOf(canvas, from), pointOf(canvas, to)});
    }

    /// In the whole image.
    static CellSet inked(const PixelCanvas& canvas)
    {
        return matchingCells(canvas.picture().stored().rect(),
                             [&](QPoint pixel) { return canvas.picture().at(pixel) == ink; });
    }

private slots:
    void toolsStayInsideTheTile_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QPoint>("to");
        QTest::addColumn<int>("count");
        QTest::newRow("pencil") << "B" << QPoint(20, 5) << 11;
        QTest::newRow("line") << "L" << QPoint(9, 9) << 5;
        QTest::newRow("rectangle") << "P" << QPoint(9, 9) << 16;
        QTest::newRow("ellipse") << "C" << QPoint(9, 9) << 12;
        QTest::newRow("fill") << "F" << QPoint(5, 5) << 253;
    }

    void toolsStayInsideTheTile()
    {
        QFETCH(QString, key);
        QFETCH(QPoint, to);
        MapFixture editor;
        PixelCanvas& canvas = openTile(editor, {1, 2});
        editor.press(QKeySequence(key));
        draw(canvas, {5, 5}, to);
        QTEST(static_cast<int>(inked(canvas).count()), "count");
        QVERIFY(QRect(16, 32, 16, 16).contains(inked(canvas).bounds()));
        QCOMPARE(editor.steps(), 1);
    }

    void mapsAndThePreviewFollowEachDab()
    {
        MapFixture editor;
        PixelCanvas& canvas = openTile(editor, {0, 0});
        Mouse{canvas}.press(pointOf(canvas, {7, 7}));
        QCOMPARE(editor.picture(u"town"_s).pixel(32 + 7, 7), ink);
        QCOMPARE(editor.find<QWidget>(u"tiledPreview"_s)->grab().toImage().pixel((16 + 7) * 3, 7 * 3), ink);
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.document().isModified());
    }

    void flipsAndShiftsMovePixels()
    {
        MapFixture editor;
        PixelCanvas& canvas = openTile(editor, {1, 0});
        draw(canvas, {0, 3}, {0, 3});
        const auto after = [&](Qt::Key key) {
            editor.press(key);
            return inked(canvas).bounds().topLeft() - QPoint(16, 0);
        };
        QCOMPARE(after(Qt::Key_X), QPoint(15, 3));
        QCOMPARE(after(Qt::Key_Y), QPoint(15, 12));
        QCOMPARE(after(Qt::Key_Right), QPoint(0, 12));
        QCOMPARE(after(Qt::Key_Z), QPoint(3, 0));
    }

    void coloursArePickedAndPixelsCopied()
    {
        MapFixture editor;
        PixelCanvas& canvas = openTile(editor, {1, 0});
        draw(canvas, {0, 8}, {3, 8});
        draw(canvas, {2, 1}, {2, 1}, Qt::RightButton);
        QCOMPARE(canvas.color(), qRgb(255, 255, 255));
        editor.press(QKeySequence::Copy);
        auto* others = editor.window().currentTab()->findChild<TileSheet*>();
        Mouse{*others}.drag({others->areaOf({2, 1}).center()});
        editor.press(QKeySequence::Paste);
        QCOMPARE(inked(canvas).bounds(), QRect(QPoint(16, 8), QPoint(35, 24)));
    }

    void aPcxKeepsItsPalette()
    {
        MapFixture editor(townFiles(), u"mill"_s);
        const QString path = u"mill/millt.pcx"_s;
        const QImage before = *decodeImage(path, editor.folder().read(path));
        PixelCanvas& canvas = openTile(editor, {0, 0});
        draw(canvas, {0, 0}, {0, 0});
        auto* swatches = editor.find<QListWidget>(u"swatches"_s);
        clickItem(*swatches, swatches->model()->index(4, 0));
        const QRgb chosen = canvas.color();
        draw(canvas, {1, 0}, {1, 0});
        editor.press(Qt::Key_E);
        draw(canvas, {2, 0}, {2, 0});
        QVERIFY(editor.document().save());

        QVERIFY(editor.folder().read(path).startsWith('\x0A'));
        const QImage after = *decodeImage(path, editor.folder().read(path));
        QCOMPARE(after.pixel(0, 0), ink);
        QCOMPARE(after.pixelIndex(1, 0), before.colorTable().indexOf(chosen));
        QCOMPARE(after.pixelIndex(2, 0), 0);
        QCOMPARE(after.colorTable().first(16), before.colorTable().first(16));
        QCOMPARE(after.pixelIndex(31, 31), 4);
    }

    void aNewTileIsDrawnAndPainted()
    {
        MapFixture editor;
        editor.trigger("newTile");
        PixelCanvas& canvas = *editor.find<PixelCanvas>();
        QCOMPARE(canvas.contentRect(), QRect(0, 64, 16, 16));
        canvas.setColor(ink);
        editor.press(Qt::Key_F);
        draw(canvas, {1, 1}, {1, 1});
        editor.open(u"town"_s);
        editor.click({1, 0});
        QCOMPARE(editor.picture(u"town"_s).pixel(20, 4), ink);
    }

    void aCharacterIsDrawnAFrameAtATime()
    {
        Files files = townFiles();
        files[u"walker.oi"_s] = "base: npc\nframes: 3\n";
        files[u"pip.oi"_s] = "base: walker\nlocation: town\nx: 3\ny: 3\nimg: pip.png\n";
        files[u"pip.png"_s] = imageFile(u".png"_s, numberedTiles({3, 6}));
        MapFixture editor(files);
        editor.useMenu({3, 3}, {u"Draw Its Picture"_s});
        const PixelCanvas& canvas = *editor.find<PixelCanvas>();
        QCOMPARE(canvas.contentRect(), QRect(0, 0, 16, 24));
        auto* frames = editor.window().currentTab()->findChild<TileSheet*>();
        Mouse{*frames}.drag({frames->areaOf({2, 3}).center()});
        QCOMPARE(canvas.contentRect(), QRect(32, 72, 16, 24));
        QCOMPARE(frames->selection(), QRect(2, 3, 1, 1));
    }

    void anImageChangedByAnotherProgramReloads()
    {
        MapFixture editor;
        const PixelCanvas& canvas = openTile(editor, {0, 0});
        QImage image = numberedTiles({4, 4});
        image.setPixel(9, 9, ink);
        editor.folder().write(u"art.png"_s, imageFile(u".png"_s, image));
        QTRY_COMPARE_WITH_TIMEOUT(canvas.shown().pixel(9, 9), ink, 30'000);
        QCOMPARE(editor.picture(u"town"_s).pixel(9, 9), ink);
    }
};
WS_TEST(PixelsTest)

} // namespace ws::test

#include "pixels_test.moc"
