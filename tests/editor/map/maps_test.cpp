#include "editor/views/map/layers_panel.h"
#include "tests/editor/map/map_fixture.h"

#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>
#include <QTreeWidget>

namespace ws::test {

class MapsTest : public QObject {
    Q_OBJECT

    static void resize(MapFixture& editor, QSize size, const QString& anchor)
    {
        const NextDialog dialog([&](QWidget& asking) {
            asking.findChild<QSpinBox*>(u"width"_s)->setValue(size.width());
            asking.findChild<QSpinBox*>(u"height"_s)->setValue(size.height());
            clickButton(asking, anchor);
            clickButton(asking, u"Resize"_s);
        });
        editor.trigger("resizeMap");
    }

private slots:
    void aMapIsMadeDuplicatedAndDeleted()
    {
        MapFixture editor;
        {
            const NextDialog dialog([](QWidget& asking) {
                auto* sheet = asking.findChild<TileSheet*>();
                Mouse{*sheet}.drag({sheet->areaOf({2, 0}).center()});
                asking.findChild<QSpinBox*>(u"width"_s)->setValue(3);
                asking.findChild<QSpinBox*>(u"height"_s)->setValue(2);
                typeInto(asking.findChild<QLineEdit*>(u"name"_s), u"Old Farm"_s);
            });
            editor.trigger("newMap");
        }
        QCOMPARE(editor.rows(0, u"old-farm"_s), u"222 222");
        editor.trigger("duplicateMap");
        const Id copy = editor.canvas().mapId();
        editor.chooseTile({1, 0});
        editor.click({0, 0});
        QCOMPARE(editor.rows(0, copy), u"122 222");
        QCOMPARE(editor.rows(0, u"old-farm"_s), u"222 222");

        for (const Id& map : {copy, u"old-farm"_s}) {
            editor.open(map);
            const QPointer<QWidget> tab = editor.window().currentTab();
            const NextDialog dialog([](QWidget& asking) { clickButton(asking, u"Delete"_s); });
            editor.trigger("deleteMap");
            QTRY_VERIFY(!tab);
        }
        QCOMPARE(editor.document().unsavedPaths(), QStringList());
    }

    void aMapStaysOpenWhenItsIdChanges()
    {
        MapFixture editor;
        Edit edit(editor.document(), u"Rename"_s);
        edit.setProperty(u"town"_s, u"id"_s, u"city"_s);
        edit.commit();
        QTRY_COMPARE(editor.canvas().mapId(), u"city");
        editor.document().undoStack().undo();
        QTRY_COMPARE(editor.canvas().mapId(), u"town");
    }

    void resizingMovesNothing()
    {
        MapFixture editor;
        editor.chooseTile({1, 0});
        editor.click({2, 1});
        const QImage before = editor.picture(u"town"_s);
        resize(editor, {11, 8}, u"Bottom right"_s);
        QCOMPARE(editor.value(u"town"_s, u"origin"_s), u"-3 -2");
        QCOMPARE(editor.picture(u"town"_s).copy(48, 32, 128, 96), before);
        QVERIFY(!editor.document().unsavedPaths().contains(u"people.oi"_s));
        editor.click({-3, -2});
        QCOMPARE(editor.rows(0).left(11), u"10000000000");

        editor.key(Qt::Key_R);
        editor.drag({{0, 0}, {7, 5}});
        editor.trigger("cropMap");
        QCOMPARE(editor.picture(u"town"_s), before);
        QCOMPARE(editor.document().unsavedPaths(), QStringList{u"town/town-ground.csv"_s});
    }

    void resizingSparesAMapThatSharesTheLayers()
    {
        Files files = townFiles();
        files[u"twin.oi"_s] = "base: mill\n";
        MapFixture editor(files, u"twin"_s);
        const QImage before = editor.picture(u"mill"_s);
        resize(editor, {10, 6}, u"Right"_s);
        QCOMPARE(editor.picture(u"mill"_s), before);
        QCOMPARE(editor.picture(u"twin"_s).copy(32, 0, 128, 96), before);
    }

    void layersAreAddedRenamedAndDeleted()
    {
        MapFixture editor;
        editor.trigger("addOverlay");
        editor.key(Qt::CTRL | Qt::Key_L);
        editor.trigger("renameLayer");
        typeInto(QApplication::focusWidget(), u"Tree Tops"_s);
        QTRY_COMPARE(editor.value(u"town"_s, u"overlay"_s), u"town-roofs.csv, town-tree-tops.csv");
        QCOMPARE(editor.value(u"town"_s, u"locked-layers"_s), u"town-tree-tops.csv");
        editor.trigger("removeLayer");
        QCOMPARE(editor.document().unsavedPaths(), QStringList());
    }

    void leavingTheMapDropsAHalfTypedLayerName()
    {
        MapFixture editor;
        auto* panel = editor.window().findChild<LayersPanel*>();
        MapCanvas* canvas = &editor.canvas();
        editor.trigger("renameLayer");
        QTest::keyClicks(QApplication::focusWidget(), u"Half"_s);
        panel->setCanvas(nullptr);
        QCoreApplication::processEvents();
        panel->setCanvas(canvas);
        QVERIFY(!editor.document().isModified());
        QVERIFY(panel->findChild<QTreeWidget*>()->findItems(u"Half"_s, Qt::MatchExactly).isEmpty());
    }

    void layersMovePastEachOtherAndTheObjects()
    {
        MapFixture editor;
        editor.trigger("raiseLayer");
        QCOMPARE(editor.value(u"town"_s, u"map"_s), u"town-things.csv, town-ground.csv");
        editor.trigger("raiseLayer");
        QCOMPARE(editor.value(u"town"_s, u"overlay"_s), u"town-ground.csv, town-roofs.csv");
        editor.trigger("lowerLayer");
        editor.trigger("lowerLayer");
        QVERIFY(!editor.document().isModified());
    }

    void imageLayersKeepTheirCellsWhenTheLowestChanges()
    {
        MapFixture editor(townFiles(), u"mill"_s);
        const QString ground = editor.rows(0, u"mill"_s);
        const QString overlay = editor.rows(1, u"mill"_s);
        editor.clickLayer(u"mill2"_s);
        editor.trigger("lowerLayer");
        editor.trigger("lowerLayer");
        QVERIFY(editor.document().save());
        MapFixture again(editor.folder().contents(), u"mill"_s);
        QCOMPARE(again.rows(0, u"mill"_s), overlay);
        QCOMPARE(again.rows(1, u"mill"_s), ground);
    }

    void layersHideAndFade()
    {
        MapFixture editor;
        editor.clickLayer(u"ground"_s, 1);
        QCOMPARE(qAlpha(editor.picture(u"town"_s).pixel(8, 8)), 0);
        editor.clickLayer(u"ground"_s, 1);
        auto* opacity = editor.window().findChild<LayersPanel*>()->findChild<QSlider*>();
        for (int step = 0; step < 5; ++step)
            QTest::keyClick(opacity, Qt::Key_PageDown);
        QCOMPARE(editor.value(u"town"_s, u"opacity"_s), u"town-ground.csv 50");
        QCOMPARE(editor.steps(), 3);
    }

    void aMapWithBrokenFilesStillOpens()
    {
        Files files = townFiles();
        files[u"ruin.oi"_s] = "base: map\nmap: gone.csv\ntiles: gone.png\n";
        MapFixture editor(files);
        editor.chooseTile({1, 0});
        editor.open(u"ruin"_s);
        QVERIFY(!editor.window().grab().isNull());
        editor.click({0, 0});
        QVERIFY(editor.notice().contains(u"gone.csv"));
        editor.trigger("addLayer");
        editor.click({2, 2});
        QCOMPARE(editor.value(u"ruin"_s, u"tiles"_s), u"gone.png, art@10000");
    }
};
WS_TEST(MapsTest)

} // namespace ws::test

#include "maps_test.moc"
