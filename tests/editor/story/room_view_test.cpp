#include "editor/workbench/workbench.h"
#include "tests/editor/story/story_fixture.h"

#include <QToolBar>

namespace ws::test {
namespace {

constexpr const char* threeRooms = "id: hall\nbase: room\nexit.east: yard\n\n"
                                   "id: yard\nbase: room\nexit.west: hall\nexit.south: pond\n\n"
                                   "id: pond\nbase: room\n\n"
                                   "id: pin\nlocation: hall\n";

QPoint between(StoryFixture& editor, const Id& one, const Id& other)
{
    return (editor.pointOf(one) + editor.pointOf(other)) / 2;
}

} // namespace

class RoomViewTest : public QObject {
    Q_OBJECT

private slots:
    void aDragMakesARoomAndTheWayBackInOneStep()
    {
        StoryFixture editor(threeRooms);
        editor.drawExit(u"hall"_s, {-1, -1}, {}, filling({{"name", "Attic & Co"}}));
        const Id attic = editor.value(u"hall"_s, u"exit.northwest"_s);
        QCOMPARE(editor.value(attic, u"name"_s), "Attic & Co");
        QCOMPARE(editor.value(attic, u"exit.southeast"_s), "hall");
        QCOMPARE(editor.rooms().diagram().positions()[attic], rooms::inPixels({-1, -1}));
        QCOMPARE(editor.rooms().diagram().startPlace(), "hall");
        editor.press(QKeySequence::Undo);
        QCOMPARE(editor.document().text(u"world.oi"_s).valueOr({}), threeRooms);
        QCOMPARE(editor.rooms().diagram().positions().size(), 3);
    }

    void theWayBackIsOnlyOffered()
    {
        StoryFixture editor(threeRooms);
        editor.drawExit(u"hall"_s, {0, 1}, u"pond"_s, filling({{"way", "xyzzy"}, {"has-way-back", {}}}));
        QCOMPARE(editor.value(u"hall"_s, u"exit.xyzzy"_s), "pond");
        QCOMPARE(editor.document().definition().statedNames(u"pond"_s, u"exit."), QStringList());
        QVERIFY(editor.rooms().diagram().graph().link(u"hall"_s, u"pond"_s)->isOneWay());

        editor.useMenuAt(between(editor, u"yard"_s, u"pond"_s), {picking({"Add the Way Back"}), filling({})});
        QCOMPARE(editor.value(u"pond"_s, u"exit.north"_s), "yard");
    }

    void aWayBackThatIsTakenIsLeftAlone()
    {
        StoryFixture editor(threeRooms);
        editor.drawExit(u"pond"_s, {-1, 0}, u"hall"_s, filling({}));
        QCOMPARE(editor.value(u"pond"_s, u"exit.west"_s), "hall");
        QCOMPARE(editor.value(u"hall"_s, u"exit.east"_s), "yard");
    }

    void aDoorComesAndGoesOnALine()
    {
        StoryFixture editor(threeRooms);
        const QPoint line = between(editor, u"hall"_s, u"yard"_s);
        editor.useMenuAt(
            line, {picking({"Add a Door"}), filling({{"door", "gate"}, {"has-key", {}}, {"key", "pin"}})});
        QCOMPARE(editor.value(u"hall"_s, u"exit.east"_s), "gate");
        QCOMPARE(editor.value(u"yard"_s, u"exit.west"_s), "gate");
        QCOMPARE(editor.value(u"gate"_s, u"key"_s), "pin");
        QCOMPARE(editor.value(u"gate"_s, u"locked"_s), "yes");

        editor.useMenuAt(line, {picking({"Remove the Door"})});
        QVERIFY(!editor.document().definition().contains(u"gate"_s));
        QCOMPARE(editor.document().text(u"world.oi"_s).valueOr({}), threeRooms);
    }

    void anExitKeepsTheTileThatItArrivesAt()
    {
        const QByteArray sheets =
            "id: hall\nbase: room\nexit.east: yard 1 0\n\nid: yard\nbase: map\nmap: yard.csv\n";
        StoryFixture editor(Files{{u"world.oi"_s, sheets}, {u"yard.csv"_s, "0,0\n"}});
        const QPoint line = between(editor, u"hall"_s, u"yard"_s);
        editor.useMenuAt(line, {picking({"Add the Way Back"}), filling({})});
        QCOMPARE(editor.value(u"yard"_s, u"exit.west"_s), "hall");
        QCOMPARE(editor.value(u"hall"_s, u"exit.east"_s), "yard 1 0");
        editor.useMenuAt(line, {picking({"Add a Door"}), filling({{"door", "gate"}})});
        QCOMPARE(editor.value(u"gate"_s, u"between"_s), "hall, yard 1 0");
        editor.useMenuAt(line, {picking({"Remove the Door"})});
        QCOMPARE(editor.value(u"hall"_s, u"exit.east"_s), "yard 1 0");
    }

    void aWayBackDoesNotBypassTheDoor()
    {
        StoryFixture editor("id: hall\nbase: room\nexit.east: gate\n\nid: yard\nbase: room\n\n"
                            "id: gate\nbase: door\nbetween: hall, yard\n");
        editor.drawExit(u"yard"_s, {-1, 0}, u"hall"_s, filling({}));
        QCOMPARE(editor.value(u"hall"_s, u"exit.east"_s), "gate");
        QCOMPARE(editor.value(u"yard"_s, u"exit.west"_s), "gate");
    }

    void aKeysHolderMustExist()
    {
        StoryFixture editor(threeRooms);
        const auto mistype = [](QWidget& dialog) {
            filling({{"has-key", {}}, {"key", "iron key"}, {"key-location", "zzz"}})(dialog);
            QVERIFY(dialog.isVisible());
            filling({{"key-location", "pond"}})(dialog);
        };
        editor.useMenuAt(between(editor, u"hall"_s, u"yard"_s), {picking({"Add a Door"}), mistype});
        QCOMPARE(editor.value(u"iron-key"_s, u"location"_s), "pond");
    }

    void aBoxAtTheEdgeIsRevealedWithoutAJump()
    {
        StoryFixture editor(threeRooms);
        rooms::RoomCanvas& canvas = editor.rooms();
        const QPoint ground(canvas.width() - 5, 5);
        dragAcross(&canvas, ground, ground - QPoint(editor.pointOf(u"hall"_s).x(), 0));
        const QPoint before = editor.pointOf(u"hall"_s, {-1, 0});
        QVERIFY(before.x() < 0);
        canvas.reveal(u"hall"_s);
        QCOMPARE(editor.pointOf(u"hall"_s, {-1, 0}), QPoint(20, before.y()));
    }

    void everyButtonShowsInASmallWindow()
    {
        StoryFixture editor(threeRooms);
        QWidget* view = editor.rooms().parentWidget();
        view->window()->resize(1024, 700);
        QTRY_VERIFY(view->width() < 600);
        for (const QToolBar* bar : view->findChildren<QToolBar*>()) {
            for (QAction* action : bar->actions())
                QTRY_VERIFY2(bar->widgetForAction(action)->isVisible(), qPrintable(action->text()));
        }
    }

    void deleteRemovesALinesExits()
    {
        StoryFixture editor(threeRooms);
        QTest::mouseClick(&editor.rooms(), Qt::LeftButton, {}, between(editor, u"hall"_s, u"yard"_s));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.value(u"hall"_s, u"exit.east"_s) + editor.value(u"yard"_s, u"exit.west"_s), "");
        QCOMPARE(editor.value(u"yard"_s, u"exit.south"_s), "pond");
    }

    void aMovedBoxStaysUntilTidy()
    {
        StoryFixture editor(threeRooms);
        const rooms::Positions before = editor.rooms().diagram().positions();
        dragAcross(&editor.rooms(), editor.pointOf(u"pond"_s), editor.pointOf(u"pond"_s) + QPoint(-100, 40));
        rooms::Positions moved = before;
        moved[u"pond"_s] += QPoint(-100, 40);
        QCOMPARE(editor.value(u"pond"_s, u"diagram"_s), writePoint(moved[u"pond"_s]));
        QCOMPARE(editor.rooms().diagram().positions(), moved);
        QCOMPARE(rooms::RoomDiagram(editor.document()).positions(), moved);
        editor.click(u"Tidy"_s);
        QCOMPARE(editor.rooms().diagram().positions(), before);
    }

    void keysWalkFromRoomToRoom()
    {
        StoryFixture editor(threeRooms);
        editor.clickRoom(u"hall"_s);
        editor.press(Qt::Key_Right);
        QCOMPARE(editor.navigator().selection(), QStringList{"yard"});
        editor.press(Qt::Key_Down);
        QCOMPARE(editor.navigator().selection(), QStringList{"pond"});
    }

    void aDarkRoomIsDrawnDark()
    {
        StoryFixture editor(threeRooms);
        const auto lightness = [&] {
            const QPoint inside = editor.pointOf(u"pond"_s, {-1, 1}) + QPoint(10, -10);
            return editor.rooms().grab({inside, QSize(1, 1)}).toImage().pixelColor(0, 0).lightness();
        };
        QVERIFY(lightness() > 200);
        editor.useMenuAt(editor.pointOf(u"pond"_s), {picking({"Dark"})});
        QCOMPARE(editor.value(u"pond"_s, u"dark"_s), "yes");
        QVERIFY(lightness() < 80);
    }

    void takesDropsOnARoom()
    {
        StoryFixture editor(threeRooms);
        QWidget* view = editor.rooms().parentWidget();
        const QPoint pond = editor.rooms().mapToParent(editor.pointOf(u"pond"_s));
        QVERIFY(dropOn(view, pond, objectsMimeType, "pin"));
        QCOMPARE(editor.value(u"pin"_s, u"location"_s), "pond");
        QVERIFY(dropOn(view, pond, baseMimeType, "npc"));
        QCOMPARE(editor.value(editor.navigator().selection().value(0), u"base"_s), "npc");
        QTest::keyClicks(QApplication::focusWidget(), "Old Tom\r");
        QCOMPARE(editor.value(u"old-tom"_s, u"location"_s), "pond");
        QVERIFY(!dropOn(view, pond + QPoint(0, 80), baseMimeType, "npc"));
    }
};

WS_TEST(RoomViewTest)

} // namespace ws::test

#include "room_view_test.moc"
