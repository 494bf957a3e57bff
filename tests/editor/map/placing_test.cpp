#include "tests/editor/map/map_fixture.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

namespace ws::test {

class PlacingTest : public QObject {
    Q_OBJECT

    static QString spotOf(MapFixture& editor, const Id& id)
    {
        const Placement placement = editor.document().definition().placement(id);
        return writeSpot({placement.location, placement.tile});
    }

private slots:
    void objectsAreSelectedDraggedAndNudged()
    {
        MapFixture editor;
        editor.drag({{6, 4}, {4, 2}, {3, 1}});
        QCOMPARE(editor.navigator().selection(), QStringList{u"sword"_s});
        editor.key(Qt::Key_Left);
        QCOMPARE(spotOf(editor, u"sword"_s), u"town 2 1");
        QCOMPARE(editor.steps(), 2);

        editor.drag({{1, 0}, {7, 5}});
        QCOMPARE(editor.navigator().selection(), (QStringList{u"sword"_s, u"miller"_s}));
        editor.drag({{7, 5}, {7, 0}});
        QCOMPARE(spotOf(editor, u"sword"_s), u"town 2 0");
        QCOMPARE(spotOf(editor, u"miller"_s), u"town 7 4");
    }

    void draggingADoorMovesOnlyThatSide()
    {
        Files files = townFiles();
        files[u"gate.oi"_s] = "base: door\nbetween: town 3 3, cave 1 1\n";
        MapFixture editor(files);
        editor.drag({{3, 3}, {4, 3}});
        QCOMPARE(editor.value(u"gate"_s, u"between"_s), u"town 4 3, cave 1 1");
        Mouse{editor.canvas()}.doubleClick(editor.at({4, 3}));
        QCOMPARE(editor.canvas().mapId(), u"cave");
    }

    void objectsAreCopiedAndDeleted()
    {
        MapFixture editor;
        editor.click({6, 4});
        editor.key(QKeySequence::Copy);
        Mouse{editor.canvas()}.hover(editor.at({1, 2}));
        editor.key(QKeySequence::Paste);
        const Id copy = editor.navigator().selection().value(0);
        QCOMPARE(spotOf(editor, copy), u"town 1 2");
        editor.key(Qt::Key_Delete);
        QVERIFY(!editor.document().definition().contains(copy));
        QCOMPARE(spotOf(editor, u"sword"_s), u"town 6 4");
    }

    void dropsPlaceBasesAndObjects()
    {
        MapFixture editor(townFiles(), u"cave"_s);
        QWidget* viewport = editor.canvas().viewport();
        QVERIFY(dropOn(viewport, editor.at({2, 3}).toPoint(), baseMimeType, "npc"));
        const Id made = editor.navigator().selection().value(0);
        QCOMPARE(editor.document().definition().kind(made), Kind::Npc);
        QCOMPARE(spotOf(editor, made), u"cave 2 3");
        QVERIFY(dropOn(viewport, editor.at({5, 1}).toPoint(), objectsMimeType, "sword"));
        QCOMPARE(spotOf(editor, u"sword"_s), u"cave 5 1");
        QVERIFY(!dropOn(viewport, editor.at({1, 1}).toPoint(), objectsMimeType, "cave"));
        QVERIFY(!dropOn(viewport, editor.at({-1, 1}).toPoint(), baseMimeType, "item"));
    }

    void aNewCharacterIsNamedAtOnce()
    {
        MapFixture editor;
        QVERIFY(dropOn(editor.canvas().viewport(), editor.at({2, 3}).toPoint(), baseMimeType, "npc"));
        QTRY_VERIFY(qobject_cast<QLineEdit*>(editor.window().focusWidget()));
        QTest::keyClicks(editor.window().focusWidget(), u"Baker"_s);
        QTest::keyClick(editor.window().focusWidget(), Qt::Key_Return);
        QCOMPARE(editor.value(editor.navigator().selection().value(0), u"name"_s), u"Baker");
    }

    void aDoubleClickOpensACharactersDialogue()
    {
        Files files = townFiles();
        files[u"baker.oi"_s] = "name: Baker\nbase: npc\nlocation: town\nx: 2\ny: 3\non.talk: say Good day.\n";
        MapFixture editor(files);
        Mouse{editor.canvas()}.doubleClick(editor.at({2, 3}));
        QCOMPARE(editor.window().currentTab()->windowTitle(), u"Rules: Baker");
    }

    void theMenuAddsAnObjectAndGivesItAPicture()
    {
        MapFixture editor;
        editor.useMenu({2, 2}, {u"Add Here"_s, u"item"_s});
        const Id made = editor.navigator().selection().value(0);
        QCOMPARE(spotOf(editor, made), u"town 2 2");
        editor.useMenu({2, 2}, {u"Draw Its Picture"_s});
        QCOMPARE(editor.value(made, u"img"_s), made + u".png"_s);
        QCOMPARE(editor.window().currentTab()->windowTitle(), made + u".png"_s);
    }

    void aTileIsPickedOnAnyMapOrNotAtAll()
    {
        MapFixture editor;
        QStringList answers;
        const auto ask = [&] {
            emit editor.navigator().tilePickRequested(u"cave"_s,
                                                      [&](const Spot& spot) { answers << writeSpot(spot); });
        };
        ask();
        editor.key(Qt::Key_Escape);
        editor.click({1, 1});
        ask();
        QTest::keyClick(editor.find<QComboBox>(u"pickMap"_s), Qt::Key_Down);
        QCoreApplication::processEvents();
        editor.click({4, 2});
        QCOMPARE(answers, QStringList{u"mill 4 2"_s});
        QCOMPARE(editor.canvas().mapId(), u"cave");
        QVERIFY(!editor.document().isModified());
    }

    void aNewInteriorIsLinkedBothWays()
    {
        Files files = townFiles();
        files[u"art.oi"_s] += "terrain.wall: blob 0=5\n";
        MapFixture editor(files);
        const NextDialog dialog(
            [](QWidget& asking) { typeInto(asking.findChild<QLineEdit*>(u"name"_s), u"Inn"_s); });
        editor.useMenu({0, 4}, {u"New Interior"_s});
        QCOMPARE(editor.canvas().mapId(), u"inn");
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.rows(0, u"inn"_s).right(23), u"50000000005 55555055555");
        QCOMPARE(editor.value(u"passage-to-inn"_s, u"to"_s), u"inn 5 7");
        QCOMPARE(spotOf(editor, u"passage-to-town"_s), u"inn 5 8");
        QCOMPARE(editor.value(u"inn"_s, u"exit.out"_s), u"town 0 5");
        QCOMPARE(editor.value(u"passage-to-town"_s, u"to"_s), u"town 0 5");
    }

    void twoTilesAreLinked()
    {
        MapFixture editor;
        editor.useMenu({3, 0}, {u"Link to"_s, u"There and Back"_s});
        editor.open(u"cave"_s);
        editor.click({2, 5});
        QCOMPARE(editor.value(u"passage-to-cave"_s, u"to"_s), u"cave 2 4");
        QCOMPARE(editor.value(u"passage-to-town"_s, u"to"_s), u"town 3 1");
    }

    void theTimeSliderFollowsSchedules()
    {
        MapFixture editor;
        auto* time = editor.find<QSlider>(u"time"_s);
        QTest::keyClick(time, Qt::Key_PageUp);
        editor.drag({{2, 1}, {4, 1}});
        QCOMPARE(editor.value(u"miller"_s, u"schedule"_s), u"06:00 town 4 1\n18:00 mill 3 3");
        QCOMPARE(spotOf(editor, u"miller"_s), u"town 7 5");

        QTest::keyClick(time, Qt::Key_End);
        QCOMPARE(editor.find<QLabel>(u"hint"_s)->text(), u"Elsewhere: miller (Mill)");
        editor.open(u"mill"_s);
        QCOMPARE(editor.canvas().state().objectsAt(u"mill"_s, {3, 3}), QStringList{u"miller"_s});
    }

    void thePlayTestIsShownAndSteered()
    {
        MapFixture editor;
        // The play-test's own answer would start a player.
        editor.navigator().disconnect(SIGNAL(playFromHereRequested(ws::Spot)));
        QStringList asked;
        const auto note = [&](const Spot& spot) { asked << writeSpot(spot); };
        connect(&editor.navigator(), &Navigator::playFromHereRequested, this, note);
        connect(&editor.navigator(), &Navigator::teleportRequested, this, note);
        editor.useMenu({1, 2}, {u"Play from Here"_s});

        const auto around = [&] {
            return editor.canvas().viewport()->grab(editor.canvas().areaOf({4, 2, 1, 1}).toRect()).toImage();
        };
        const QImage before = around();
        emit editor.navigator().testPlayerMoved({u"town"_s, QPoint(4, 2)});
        QVERIFY(around() != before);
        editor.useMenu({1, 4}, {u"Teleport"_s});
        QCOMPARE(asked, (QStringList{u"town 1 2"_s, u"town 1 4"_s}));
        emit editor.navigator().testPlayerMoved({});
        QCOMPARE(around(), before);
    }
};
WS_TEST(PlacingTest)

} // namespace ws::test

#include "placing_test.moc"
