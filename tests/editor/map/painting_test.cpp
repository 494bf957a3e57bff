#include "editor/painting/shapes.h"
#include "tests/editor/map/map_fixture.h"

#include <QLabel>
#include <QListWidget>
#include <QPainter>

namespace ws::test {

class PaintingTest : public QObject {
    Q_OBJECT

    /// Its tiles 1 and 5 make a tree, whose trunk is solid.
    static Files townWithATree()
    {
        Files files = townFiles();
        QImage art = numberedTiles({4, 4});
        art.setPixel(16, 0, 0);
        files[u"art.png"_s] = imageFile(u".png"_s, art);
        return files;
    }

private slots:
    void aStrokeHasNoGapsAndIsOneStep()
    {
        MapFixture editor;
        editor.chooseTile({1, 0});
        editor.drag({{0, 0}, {4, 0}, {4, 2}});
        QCOMPARE(editor.rows(0), u"11111000 00001000 00001000 00000000 00000000 00000000");
        QCOMPARE(editor.steps(), 1);
        editor.key(QKeySequence::Undo);
        QVERIFY(!editor.document().isModified());
    }

    void aDraggedBlockDoesNotSmear()
    {
        MapFixture editor;
        editor.clickLayer(u"things"_s);
        editor.chooseTiles({1, 1}, {2, 2});
        editor.drag({{1, 1}, {2, 1}, {3, 1}, {4, 1}});
        QCOMPARE(editor.rows(1), u"565656.. 9a9a9a.. ........ ........ ........ ........");
    }

    void theStampIsPreviewedWithoutPainting()
    {
        MapFixture editor;
        editor.chooseTile({3, 0});
        const auto shown = [&] {
            return editor.canvas().viewport()->grab().toImage().pixel(editor.at({3, 3}).toPoint());
        };
        const QRgb before = shown();
        Mouse{editor.canvas()}.hover(editor.at({3, 3}));
        QVERIFY(qGreen(shown()) > qGreen(before) + 100);
        QCOMPARE(editor.find<QLabel>(u"position"_s)->text(), u"3, 3  tile 0");
        QVERIFY(!editor.document().isModified());
    }

    void keysTurnTheStamp_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QTransform>("turn");
        QTest::newRow("across") << "X" << QTransform::fromScale(-1, 1);
        QTest::newRow("down") << "Y" << QTransform::fromScale(1, -1);
        QTest::newRow("right") << "Z" << QTransform().rotate(90);
        QTest::newRow("left") << "Shift+Z" << QTransform().rotate(-90);
        QTest::newRow("across, right") << "X, Z" << QTransform::fromScale(-1, 1) * QTransform().rotate(90);
        QTest::newRow("right, down, right")
            << "Z, Y, Z" << QTransform().rotate(90) * QTransform::fromScale(1, -1) * QTransform().rotate(90);
    }

    void keysTurnTheStamp()
    {
        QFETCH(QString, keys);
        QFETCH(QTransform, turn);
        MapFixture editor;
        editor.chooseTiles({0, 0}, {2, 0});
        editor.key(QKeySequence(keys));
        editor.click({2, 2});
        const QImage wanted = numberedTiles({3, 1}).transformed(turn).convertToFormat(QImage::Format_RGB32);
        QRect area = wanted.rect();
        area.moveCenter(QRect(32, 32, 16, 16).center());
        QCOMPARE(editor.picture(u"town"_s).copy(area).convertToFormat(QImage::Format_RGB32), wanted);
    }

    void randomModeScattersTheChosenTiles()
    {
        MapFixture editor;
        editor.chooseTiles({1, 0}, {3, 0});
        editor.key(Qt::Key_D);
        editor.key(Qt::Key_F);
        editor.click({0, 0});
        const QString rows = editor.rows(0).remove(u' ');
        QCOMPARE(QSet<QChar>(rows.begin(), rows.end()), (QSet<QChar>{u'1', u'2', u'3'}));
        QVERIFY(rows.left(8) != rows.mid(8, 8));
    }

    void shiftDrawsLines()
    {
        MapFixture editor;
        editor.chooseTile({1, 0});
        editor.click({0, 0}, Qt::ShiftModifier);
        editor.click({3, 3}, Qt::ShiftModifier);
        editor.drag({{7, 0}, {5, 5}, {7, 2}}, Qt::ShiftModifier);
        QCOMPARE(editor.rows(0), u"10000001 01000001 00100001 00010000 00000000 00000000");
    }

    void shapes_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("rows");
        QTest::newRow("line") << "L" << "00000000 01000000 00100000 00010000 00001000 00000100";
        QTest::newRow("rectangle") << "P" << "00000000 01111100 01111100 01111100 01111100 01111100";
        QTest::newRow("outline") << "P, O" << "00000000 01111100 01000100 01000100 01000100 01111100";
        QTest::newRow("ellipse") << "C" << "00000000 00111000 01111100 01111100 01111100 00111000";
        QTest::newRow("eraser") << "E" << "00000000 0.000000 00.00000 000.0000 0000.000 00000.00";
    }

    void shapes()
    {
        QFETCH(QString, keys);
        QFETCH(QString, rows);
        MapFixture editor;
        editor.chooseTile({1, 0});
        editor.key(QKeySequence(keys));
        editor.drag({{1, 1}, {5, 5}});
        QCOMPARE(editor.rows(0), rows);
        QCOMPARE(editor.steps(), 1);
    }

    void fillStopsAtOtherTiles()
    {
        MapFixture editor;
        editor.chooseTile({1, 0});
        editor.drag({{2, 0}, {0, 2}});
        editor.chooseTile({2, 0});
        editor.key(Qt::Key_F);
        editor.click({0, 0});
        QCOMPARE(editor.rows(0), u"22100000 21000000 10000000 00000000 00000000 00000000");
    }

    void theRightButtonPicksABrushOrErasesABox()
    {
        MapFixture editor;
        editor.chooseTiles({1, 0}, {2, 0});
        editor.click({1, 0});
        editor.drag({{0, 0}, {2, 0}}, {}, Qt::RightButton);
        editor.click({4, 1});
        editor.drag({{1, 0}}, {}, Qt::RightButton);
        QCOMPARE(editor.palette().selection(), QRect(2, 0, 1, 1));
        editor.click({7, 2});
        editor.key(Qt::Key_E);
        editor.drag({{0, 4}, {1, 5}}, {}, Qt::RightButton);
        QCOMPARE(editor.rows(0), u"12000000 00012000 00000002 00000000 ..000000 ..000000");
    }

    void escapeCancelsADragWithoutTrace()
    {
        MapFixture editor;
        editor.chooseTile({1, 0});
        const QString before = editor.rows(0);
        for (const Qt::Key tool :
             {Qt::Key_B, Qt::Key_F, Qt::Key_L, Qt::Key_P, Qt::Key_C, Qt::Key_E, Qt::Key_R, Qt::Key_V}) {
            editor.key(tool);
            const Mouse mouse{editor.canvas()};
            mouse.press(editor.at({6, 4}));
            mouse.move(editor.at({2, 2}));
            editor.key(QKeySequence::Undo);
            editor.key(Qt::Key_Escape);
            mouse.move(editor.at({1, 1}));
            mouse.release(editor.at({1, 1}));
            QCOMPARE(editor.rows(0), before);
            QCOMPARE(editor.document().undoStack().count(), 0);
            QVERIFY(!editor.document().isModified());
            QVERIFY(editor.canvas().selection().isEmpty());
        }
    }

    void theTerrainBrushChoosesEdges()
    {
        Files files = townFiles();
        files[u"art.oi"_s] += "terrain.pond: corner 0=0, 1=1, 2=2, 3=3, 4=4, 5=5, 6=6, 7=7, 8=8, 9=9, 10=10, "
                              "11=11, 12=12, 13=13, 14=14, 15=15\n";
        MapFixture editor(files);
        auto* terrains = editor.window().findChild<QListWidget*>(u"terrains"_s);
        clickItem(*terrains, terrains->model()->index(0, 0));
        const auto corner = [&](QPoint tile) { return editor.canvas().areaOf({tile, tile}).topLeft(); };
        Mouse{editor.canvas()}.drag({corner({1, 1}), corner({3, 1})});
        editor.key(Qt::Key_B);
        editor.key(Qt::Key_T);
        editor.click({5, 3}, Qt::ControlModifier);
        QCOMPARE(editor.rows(0), u"4cc80000 23310000 00004c80 00006f90 00002310 00000000");
        editor.key(Qt::SHIFT | Qt::Key_T);
        Mouse{editor.canvas()}.drag({corner({3, 1})});
        QCOMPARE(editor.rows(0).left(17), u"4c800000 23100000");
    }

    void aSlantingTerrainStrokeIsUnbroken()
    {
        Files files = townFiles();
        files[u"art.oi"_s] += "terrain.fence: blob 0=7\n";
        MapFixture editor(files);
        auto* terrains = editor.window().findChild<QListWidget*>(u"terrains"_s);
        clickItem(*terrains, terrains->model()->index(0, 0));
        editor.drag({{0, 0}, {2, 2}, {4, 3}, {6, 1}});
        const QRect bounds = editor.canvas().map().bounds();
        const RowTest fence = rowsWhere(bounds, [&](QPoint tile) { return editor.cell(0, tile) == 7; });
        QVERIFY(floodCells(bounds, {0, 0}, fence).contains(QPoint(6, 1)));
    }

    void seeThroughTilesSpareTheGroundUntilALayerIsChosen()
    {
        MapFixture editor(townWithATree());
        editor.chooseTile({1, 0});
        editor.click({0, 0});
        editor.chooseTile({2, 0});
        editor.click({1, 0});
        editor.clickLayer(u"ground"_s);
        editor.chooseTile({1, 0});
        editor.click({2, 0});
        QCOMPARE(editor.rows(0).left(3), u"021");
        QCOMPARE(editor.rows(1).left(3), u"1..");
    }

    void aTreesCrownGoesAboveTheObjectsUntilALayerIsChosen()
    {
        MapFixture editor(townWithATree());
        editor.chooseTiles({1, 0}, {1, 1});
        editor.click({0, 1});
        editor.clickLayer(u"things"_s);
        editor.click({1, 1});
        QCOMPARE(editor.rows(1).left(17), u".1...... 55......");
        QCOMPARE(editor.rows(2).left(17), u"1....... ........");
    }

    void whatStandsIsMovedAndErasedBeforeItsGround()
    {
        MapFixture editor(townWithATree());
        editor.chooseTiles({1, 0}, {1, 1});
        editor.click({1, 1});
        editor.chooseTile({2, 0});
        editor.key(Qt::Key_R);
        editor.drag({{0, 0}, {2, 2}});
        editor.drag({{1, 1}, {4, 1}});
        QCOMPARE(editor.rows(1).left(17), u"........ ....5...");
        QCOMPARE(editor.rows(2).left(17), u"....1... ........");
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_E);
        editor.drag({{4, 1}, {4, 0}});
        QVERIFY(!editor.rows(1).contains(u'5') && !editor.rows(2).contains(u'1'));
        QVERIFY(!editor.rows(0).contains(u'.'));

        editor.click({4, 0});
        editor.key(Qt::Key_B);
        editor.drag({{5, 0}, {6, 0}});
        editor.key(Qt::Key_E);
        editor.click({6, 0});
        QCOMPARE(editor.rows(0).left(8), u"000002.0");
    }

    void aMovedHouseTakesItsDoorAndTheWayBackAlong()
    {
        Files files = townWithATree();
        files[u"doors.oi"_s] = "id: way-in\nbase: portal\nlocation: town\nx: 1\ny: 1\nto: hut 0 0\n"
                               "id: hut\nbase: map\nmap: cave/floor.csv\ntiles: rock\nexit.out: town 1 2\n"
                               "exit.up: town 7 0\n"
                               "id: way-out\nbase: portal\nlocation: hut\nx: 0\ny: 1\nto: town 1 2\n";
        MapFixture editor(files);
        editor.chooseTiles({1, 0}, {1, 1});
        editor.click({1, 1});
        editor.key(Qt::Key_R);
        editor.drag({{1, 0}, {2, 1}});
        editor.drag({{1, 1}, {4, 2}});
        QCOMPARE(editor.value(u"way-in"_s, u"x"_s), u"4");
        QCOMPARE(editor.value(u"way-out"_s, u"to"_s), u"town 4 3");
        QCOMPARE(editor.value(u"hut"_s, u"exit.out"_s), u"town 4 3");
        QCOMPARE(editor.value(u"hut"_s, u"exit.up"_s), u"town 7 0");
        QCOMPARE(editor.steps(), 2);
    }

    void whatCannotBePaintedSaysWhy()
    {
        MapFixture editor;
        editor.key(Qt::Key_B);
        editor.click({1, 1});
        QVERIFY(editor.notice().contains(u"Choose a tile"));
        editor.chooseTile({1, 0});
        editor.clickLayer(u"ground"_s, 2);
        editor.click({1, 1});
        QVERIFY(editor.notice().contains(u"locked"));
        QCOMPARE(editor.cell(0, {1, 1}), 0U);
    }

    void anImageLayerBecomesCsvOnlyWhenItMust()
    {
        MapFixture editor(townFiles(), u"mill"_s);
        editor.chooseTile({1, 1});
        editor.click({0, 0});
        QCOMPARE(editor.document().unsavedPaths(), QStringList{u"mill/mill1.pcx"_s});
        editor.key(Qt::Key_X);
        editor.drag({{1, 0}, {2, 0}, {3, 0}});
        QCOMPARE(editor.value(u"mill"_s, u"map"_s), u"mill1.csv");
        QCOMPARE(editor.rows(0, u"mill"_s).left(17), u"3***0000 11111111");
        QVERIFY(editor.notice().contains(u"mill1.pcx is now mill1.csv"));
        QCOMPARE(editor.steps(), 2);
        QVERIFY(editor.document().save());
        QVERIFY(!editor.folder().contents().contains(u"mill/mill1.pcx"_s));
    }
};
WS_TEST(PaintingTest)

} // namespace ws::test

#include "painting_test.moc"
