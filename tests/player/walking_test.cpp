#include "tests/player/player_fixture.h"
#include "tests/support/test_case.h"

namespace ws::test {

class PaintCounter : public QObject {
public:
    int paints = 0;
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

class WalkingTest : public QObject {
    Q_OBJECT

private slots:
    void eachTapMovesOneTile()
    {
        PlayerFixture player;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_D, Qt::Key_Down, Qt::Key_S, Qt::Key_A, Qt::Key_W})
            player.press(key);
        QTRY_COMPARE(player.where(), u"yard 3 3"_s);
        QCOMPARE(player.session().game().undoDepth(), 6);
        QCOMPARE(player.value(u"player"_s, u"facing"_s), u"north"_s);

        player.press(Qt::Key_U);
        QCOMPARE(player.where(), u"yard 2 2"_s);
    }

    void aHeldKeyWalksUntilSomethingIsInTheWay()
    {
        PlayerFixture player;
        player.press(Qt::Key_Down);
        QTest::keyPress(player.keyTarget(), Qt::Key_Right);
        QTRY_COMPARE(player.where(), u"yard 5 3"_s);
        // One step into the wall, and no more.
        QTRY_COMPARE(player.session().game().undoDepth(), 5);
        const QString time = player.value(gameId, u"time"_s);
        QTRY_VERIFY(player.value(gameId, u"time"_s) != time);
        QCOMPARE(player.session().game().undoDepth(), 5);
    }

    void clicksWalkRoundWallsAndOffEdges()
    {
        PlayerFixture player;
        player.session().game().move(u"player"_s, {u"yard"_s, {}, QPoint(5, 3)});
        player.clickTile({7, 3});
        QVERIFY(player.where() != u"yard 7 3");
        QTRY_COMPARE(player.where(), u"yard 7 3"_s);
        player.clickTile({11, 3});
        QTRY_COMPARE(player.where(), u"attic"_s);
    }

    void aClickPushesWhatIsBeside()
    {
        PlayerFixture player;
        player.session().game().move(u"player"_s, {u"yard"_s, {}, QPoint(8, 4)});
        player.clickTile({9, 4});
        QTRY_COMPARE(player.value(u"block"_s, u"x"_s), u"10"_s);
        QCOMPARE(player.where(), u"yard 9 4"_s);
    }

    void theViewFollowsIntoASubMapAndBack()
    {
        PlayerFixture player;
        player.clickTile({1, 6});
        QTRY_COMPARE(player.textOf(u"place"_s), u"Cellar"_s);
        QVERIFY(player.click(u"Things"_s));
        QVERIFY(player.click(u"Up"_s));
        QTRY_COMPARE(player.textOf(u"place"_s), u"Yard"_s);
        QVERIFY(player.things().isEmpty());
    }

    void stepsGlideWithWalkFrames()
    {
        State state(
            worldOf("id: field\nbase: map\nid: hen\nbase: npc\nframes: 3\nlocation: field\nx: 1\ny: 1\n"));
        const Id hen = u"hen"_s;
        Motion motion;
        QList<int> frames;
        motion.observe(state, u"field"_s, {0, 0, 9, 9}, 0);
        for (const int x : {2, 3}) {
            state.place(hen, {u"field"_s, {}, QPoint(x, 1)});
            motion.observe(state, u"field"_s, {0, 0, 9, 9}, x * 1000);
            const Pose pose = motion.poses(state, x * 1000 + stepMilliseconds / 2).value(hen);
            QVERIFY(pose.tile.x() > x - 0.6 && pose.tile.x() < x - 0.4);
            frames.append(pose.frame);
        }
        QCOMPARE(frames, QList({2, 1}));
        QVERIFY(motion.poses(state, 4000).isEmpty());
    }

    void tilesAreWholeBlocksOfPixels()
    {
        PlayerFixture player;
        player.window().resize(1003, 777);
        QTRY_COMPARE(player.map().zoom(), 3);
        const QImage picture = player.map().grab().toImage();
        const QRect wall = player.map().areaOf({6, 3});
        QCOMPARE(wall.size(), QSize(48, 48));
        QCOMPARE(picture.pixelColor(wall.topLeft()), yardWall);
        QCOMPARE(picture.pixelColor(wall.topRight()), yardWall);
        QCOMPARE(picture.pixelColor(wall.topLeft() - QPoint(1, 0)), yardGrass);
        QCOMPARE(picture.pixelColor(wall.topRight() + QPoint(1, 0)), yardGrass);
    }

    void whatIsUnchangedOrPausedIsNotRepainted()
    {
        Files files = yardFiles();
        files[u"slow.oi"_s] = "patch: game\nminute: 10000\n";
        PlayerFixture player(files);
        player.press(Qt::Key_Return);
        const auto ticks = [&] { return player.value(gameId, u"ws.tick"_s).toInt(); };
        QTRY_VERIFY(ticks() > 2);
        PaintCounter counter;
        player.map().installEventFilter(&counter);
        const int before = ticks();
        QTRY_VERIFY(ticks() > before + 4);
        QCOMPARE(counter.paints, 0);

        player.press(Qt::Key_Escape);
        QVERIFY(!player.window().play().ticker().isRunning());
        player.press(Qt::Key_Escape);
        QVERIFY(player.window().play().ticker().isRunning());
    }
};

WS_TEST(WalkingTest)

} // namespace ws::test

#include "walking_test.moc"
