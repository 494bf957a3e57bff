#include "tests/editor/map/map_fixture.h"

namespace ws::test {

class SelectingTest : public QObject {
    Q_OBJECT

    static Files patchyTown()
    {
        Files files = townFiles();
        files[u"town/town-things.csv"_s] =
            layerCsv(u"12....1. 11...... ........ ........ ........ ........"_s.split(u' '));
        files[u"town/town-roofs.csv"_s] =
            layerCsv(u"9....... ........ ........ ........ ........ ........"_s.split(u' '));
        return files;
    }

private slots:
    void modifiersAddTakeAwayAndIntersect()
    {
        MapFixture editor;
        editor.key(Qt::Key_R);
        editor.drag({{0, 0}, {2, 2}});
        editor.drag({{5, 0}, {6, 1}}, Qt::ShiftModifier);
        editor.drag({{1, 1}, {2, 2}}, Qt::ControlModifier);
        editor.drag({{0, 0}, {5, 5}}, Qt::ControlModifier | Qt::ShiftModifier);
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.rows(0), u"...00.00 .0000.00 .0000000 00000000 00000000 00000000");
        editor.click({7, 3});
        QVERIFY(editor.canvas().selection().isEmpty());
    }

    void theWandTakesAnAreaAndSameTileTakesAll()
    {
        MapFixture editor(patchyTown());
        editor.clickLayer(u"things"_s);
        editor.key(Qt::Key_W);
        editor.click({0, 0});
        QCOMPARE(editor.canvas().selection().count(), 3);
        editor.key(Qt::Key_S);
        editor.click({0, 0});
        QCOMPARE(editor.canvas().selection().count(), 4);
        editor.key(Qt::CTRL | Qt::Key_I);
        QCOMPARE(editor.canvas().selection().count(), 44);
    }

    void paintStaysInTheSelection()
    {
        MapFixture editor;
        editor.key(Qt::Key_R);
        editor.drag({{1, 0}, {2, 1}});
        editor.chooseTile({3, 0});
        editor.drag({{0, 0}, {7, 0}});
        editor.click({5, 5});
        QCOMPARE(editor.rows(0).left(17), u"03300000 00000000");
        QVERIFY(editor.notice().contains(u"selected tiles"));
    }

    void draggingTheSelectionMovesEveryChosenLayer()
    {
        MapFixture editor(patchyTown());
        editor.clickLayer(u"things"_s);
        editor.clickLayer(u"roofs"_s, 0, Qt::ControlModifier);
        editor.key(Qt::Key_R);
        editor.drag({{0, 0}, {1, 1}});
        editor.drag({{0, 0}, {1, 1}});
        QCOMPARE(editor.rows(1).left(26), u"......1. .12..... .11.....");
        QCOMPARE(editor.rows(2).left(17), u"........ .9......");
        QCOMPARE(editor.canvas().selection().bounds(), QRect(1, 1, 2, 2));
        QCOMPARE(editor.steps(), 1);
    }

    void cutTilesBecomeTheBrush()
    {
        MapFixture editor(patchyTown());
        editor.clickLayer(u"things"_s);
        editor.key(Qt::Key_R);
        editor.drag({{0, 0}, {1, 1}});
        editor.key(QKeySequence::Cut);
        editor.key(QKeySequence::Paste);
        editor.click({4, 2});
        QCOMPARE(editor.rows(1).left(26), u"......1. ...12... ...11...");
    }

    void pasteAcrossMapsBringsTheTilesetAndLayers()
    {
        MapFixture editor(patchyTown());
        const QImage copied = editor.picture(u"town"_s).copy(0, 0, 32, 32);
        editor.clickLayer(u"roofs"_s, 0, Qt::ControlModifier);
        editor.clickLayer(u"things"_s, 0, Qt::ControlModifier);
        editor.key(Qt::Key_R);
        editor.drag({{0, 0}, {1, 1}});
        editor.key(QKeySequence::Copy);
        editor.open(u"cave"_s);
        editor.key(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QCOMPARE(editor.value(u"cave"_s, u"tiles"_s), u"rock, art@10000");
        QCOMPARE(editor.canvas().map().layers.size(), 3U);
        QCOMPARE(editor.picture(u"cave"_s).copy(0, 0, 32, 32), copied);
        QCOMPARE(editor.steps(), 1);
    }
};
WS_TEST(SelectingTest)

} // namespace ws::test

#include "selecting_test.moc"
