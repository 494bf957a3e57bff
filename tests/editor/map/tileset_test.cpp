#include "editor/painting/width_keeper.h"
#include "editor/views/tileset/marking_sheet.h"
#include "tests/editor/map/map_fixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>

namespace ws::test {

class TilesetTest : public QObject {
    Q_OBJECT

    /// Uses `art` in every way, with another tileset straight after it.
    static Files busyTown()
    {
        Files files = townFiles();
        files[u"art.oi"_s] += "animate.4: 4 100, 9 100\nterrain.mud: corner 15=7\n";
        files[u"cave/cave.oi"_s] = "base: map\nmap: floor.csv\ntiles: art, rock@16\nwhen.start:\n    tile "
                                   "here 0 0 17\n    tile town 1 1 5\n";
        files[u"cave/floor.csv"_s] = "1,5,15\n16,17,2147483654\n";
        files[u"town/town-things.csv"_s] = layerCsv({u"0123"_s, u"4567"_s, u"89ab"_s, u"cdef"_s});
        return files;
    }

    static MarkingSheet& openSheet(MapFixture& editor, const char* mode)
    {
        editor.trigger("editTileset");
        editor.trigger(mode);
        return *editor.find<MarkingSheet>();
    }

    static QPointF pointIn(const TileSheet& sheet, QPoint place, QPointF fraction = {0.5, 0.5})
    {
        return sheet.areaOf(place).topLeft() + fraction * sheet.areaOf(place).width();
    }

private slots:
    void aTilesetIsMadeFromAnImageWithGaps()
    {
        QImage spaced(2 + 16 + 1 + 16 + 2, 20, QImage::Format_RGB32);
        spaced.fill(Qt::black);
        QPainter(&spaced).fillRect(19, 2, 16, 16, Qt::cyan);
        const TempFolder elsewhere({{u"Sea, sky.png"_s, imageFile(u".png"_s, spaced)}});
        MapFixture editor;
        const NextDialog dialog([&](QWidget& asking) {
            asking.findChild<QSpinBox*>(u"margin"_s)->setValue(2);
            asking.findChild<QSpinBox*>(u"spacing"_s)->setValue(1);
            typeInto(asking.findChild<QLineEdit*>(u"file"_s), elsewhere.path(u"Sea, sky.png"_s));
        });
        editor.command(u"New Tileset"_s)->trigger();
        QCOMPARE(editor.value(u"sea-sky"_s, u"columns"_s), u"100");
        const QImage tile = editor.find<MarkingSheet>()->tileImage(1);
        QCOMPARE(tile.pixelColor(0, 0), QColor(Qt::cyan));
        QCOMPARE(tile.pixelColor(15, 15), QColor(Qt::cyan));
    }

    void aBlankTilesetJoinsAMapAndLeavesIt()
    {
        MapFixture editor;
        const auto useTilesetMenu = [&](const QString& entry) {
            const NextDialog menu([&](QWidget& popup) { clickButton(popup, entry); });
            clickButton(*editor.palette().parentWidget(), u"Add or Remove a Tileset"_s);
        };
        {
            const NextDialog dialog([](QWidget& asking) {
                clickButton(asking, u"Blank, to draw here"_s);
                typeInto(asking.findChild<QLineEdit*>(u"name"_s), u"Mine"_s);
            });
            editor.command(u"New Tileset"_s)->trigger();
        }
        editor.open(u"town"_s);
        useTilesetMenu(u"Add Mine"_s);
        editor.chooseTile({1, 1});
        editor.click({0, 0});
        QCOMPARE(editor.value(u"town"_s, u"tiles"_s), u"art, mine@10000");
        QCOMPARE(editor.cell(1, {0, 0}), 10101U);
        useTilesetMenu(u"Remove This Tileset and Its Tiles from the Map"_s);
        QCOMPARE(editor.value(u"town"_s, u"tiles"_s), u"art");
        QCOMPARE(editor.cell(1, {0, 0}), emptyCell);
    }

    void solidityIsPaintedByDragging()
    {
        MapFixture editor;
        MarkingSheet& sheet = openSheet(editor, "solidMode");
        Mouse{sheet}.drag({pointIn(sheet, {0, 2}), pointIn(sheet, {3, 2})});
        QCOMPARE(editor.value(u"art"_s, u"solid"_s), u"5, 8-11");
        Mouse{sheet}.drag({pointIn(sheet, {1, 1}), pointIn(sheet, {1, 3})});
        QCOMPARE(editor.value(u"art"_s, u"solid"_s), u"8, 10-11");
        QCOMPARE(editor.steps(), 2);
    }

    void aBareImageIsGivenASheetForItsMarks()
    {
        MapFixture editor(townFiles(), u"mill"_s);
        const QImage before = editor.picture(u"mill"_s);
        MarkingSheet& sheet = openSheet(editor, "solidMode");
        Mouse{sheet}.drag({pointIn(sheet, {0, 1})});
        QVERIFY(editor.document().world()->map(u"mill"_s)->isSolid(2));
        QCOMPARE(editor.picture(u"mill"_s), before);
    }

    void terrainsAreMarkedOnTheTiles_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("progress");
        QTest::newRow("corner") << "Corner Set (16 Tiles)" << "corner 4=0, 12=1, 15=5" << "3 of 16";
        QTest::newRow("blob") << "Blob Set (47 Tiles)" << "blob 8=0, 56=1, 255=5" << "3 of 47";
    }

    void terrainsAreMarkedOnTheTiles()
    {
        QFETCH(QString, type);
        QFETCH(QString, value);
        QFETCH(QString, progress);
        MapFixture editor;
        MarkingSheet& sheet = openSheet(editor, "terrainMode");
        {
            const NextDialog menu([&](QWidget& popup) { clickButton(popup, type); });
            clickButton(*editor.window().currentTab(), u"New"_s);
            QTRY_VERIFY(menu.wasAnswered());
        }
        editor.activate();
        auto* list = editor.find<QAbstractItemView>(u"terrainList"_s);
        list->setFocus();
        QTest::keyClick(list, Qt::Key_F2);
        typeInto(list->indexWidget(list->currentIndex()), u"Sand"_s);
        QTRY_VERIFY(!editor.value(u"art"_s, u"terrain.sand"_s).isEmpty());
        Mouse{sheet}.drag({pointIn(sheet, {0, 0}, {0.9, 0.9}), pointIn(sheet, {2, 0}, {0.1, 0.9})});
        Mouse{sheet, Qt::RightButton}.drag({pointIn(sheet, {2, 0})});
        Mouse{sheet, Qt::LeftButton, Qt::ShiftModifier}.drag({pointIn(sheet, {1, 1})});
        QCOMPARE(editor.value(u"art"_s, u"terrain.sand"_s), value);
        QVERIFY(editor.find<QLabel>(u"terrainProgress"_s)->text().startsWith(progress));
    }

    void choosingATerrainScrollsToItsTiles()
    {
        Files files = townFiles();
        files[u"art.oi"_s] += "terrain.mud: corner 15=1\nterrain.sand: corner 15=300\n";
        files[u"art.png"_s] = imageFile(u".png"_s, numberedTiles({4, 80}));
        MapFixture editor(files);
        const MarkingSheet& sheet = openSheet(editor, "terrainMode");
        const auto shows = [&](int tile) {
            return QRectF(sheet.viewport()->rect()).contains(sheet.areaOf(sheet.placeOf(tile)));
        };
        QVERIFY(!shows(300));
        auto* list = editor.find<QAbstractItemView>(u"terrainList"_s);
        clickItem(*list, list->model()->index(1, 0));
        QVERIFY(shows(300));
    }

    void animationsAreBuiltAndPlay()
    {
        MapFixture editor;
        MarkingSheet& sheet = openSheet(editor, "animationMode");
        QWidget& tab = *editor.window().currentTab();
        Mouse{sheet}.drag({pointIn(sheet, {0, 1}), pointIn(sheet, {1, 1})});
        clickButton(tab, u"Animate the Chosen Tiles"_s);
        clickButton(tab, u"Add Frames by Clicking"_s);
        Mouse{sheet}.drag({pointIn(sheet, {3, 3})});
        editor.find<QSpinBox>(u"duration"_s)->setValue(50);
        QCOMPARE(editor.value(u"art"_s, u"animate.4"_s), u"4 50, 5 50, 15 50");
        const auto playing = [&] {
            return editor.find<QLabel>(u"animationPreview"_s)->pixmap().toImage().pixel(48, 48);
        };
        QTRY_COMPARE(playing(), sheet.tileImage(15).pixel(8, 8));
        editor.trigger("removeFrame");
        QCOMPARE(editor.value(u"art"_s, u"animate.4"_s), u"4 50, 5 50");
    }

    void growingScramblesNothing_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("sheet");
        QTest::addColumn<QString>("rule");
        QTest::newRow("row") << "addRow" << "5; 4 100, 9 100; ; corner 15=7"
                             << "tile here 0 0 10001\ntile town 1 1 5";
        QTest::newRow("column") << "addColumn" << "101; ; 100 100, 201 100; corner 15=103"
                                << "tile here 0 0 10001\ntile town 1 1 101";
    }

    void growingScramblesNothing()
    {
        QFETCH(QString, action);
        MapFixture editor(busyTown());
        const QList<QImage> before{editor.picture(u"town"_s), editor.picture(u"cave"_s)};
        const MarkingSheet& marking = openSheet(editor, qPrintable(action));
        QCOMPARE(marking.grid().width() * marking.grid().height(), 20);
        QCOMPARE((QList{editor.picture(u"town"_s), editor.picture(u"cave"_s)}), before);
        QStringList values;
        for (const char* name : {"solid", "animate.4", "animate.100", "terrain.mud"})
            values << editor.value(u"art"_s, QLatin1String(name));
        QTEST(values.join(u"; "_s), "sheet");
        QTEST(editor.value(u"cave"_s, u"when.start"_s), "rule");
        editor.document().undoStack().undo();
        QVERIFY(!editor.document().isModified());
    }

    void theBrushSurvivesARenumbering()
    {
        MapFixture editor(busyTown());
        editor.clickLayer(u"things"_s);
        editor.key(Qt::Key_B);
        editor.drag({{1, 2}}, {}, Qt::RightButton);
        openSheet(editor, "addColumn");
        editor.open(u"town"_s);
        editor.click({6, 0});
        QCOMPARE(editor.cell(1, {6, 0}), 201U);
    }

    void anImageWidenedByAnotherProgramScramblesNothing()
    {
        MapFixture editor(busyTown());
        const QImage before = editor.picture(u"town"_s);
        QTRY_VERIFY(!editor.window().findChild<WidthKeeper*>()->isBehind());
        editor.folder().write(u"art.png"_s, imageFile(u".png"_s, numberedTiles({6, 4})));
        QTRY_COMPARE_WITH_TIMEOUT(editor.value(u"art"_s, u"columns"_s), u"4", 30'000);
        QCOMPARE(editor.picture(u"town"_s), before);
        clickButton(*editor.palette().parentWidget(), u"Use the New Tiles"_s);
        QCOMPARE(editor.picture(u"town"_s), before);
        QCOMPARE(editor.palette().tileAt({5, 1}), 105);
    }
};
WS_TEST(TilesetTest)

} // namespace ws::test

#include "tileset_test.moc"
