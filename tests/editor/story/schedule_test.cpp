#include "editor/views/map/map_canvas.h"
#include "editor/views/story/day_map.h"
#include "editor/views/story/timeline.h"
#include "tests/editor/story/story_fixture.h"
#include "tests/editor/support/canvas_mouse.h"
#include "tests/support/pictures.h"

namespace ws::test {
namespace {

/// The schedule editor, on a miller who stands on the map `green`.
struct DayFixture : StoryFixture {
    explicit DayFixture(const QByteArray& more)
        : StoryFixture(Files{{u"world.oi"_s, "id: green\nbase: map\nmap: green.csv\ntiles: art.png\n\n"
                                             "id: inn\nname: The Inn\nbase: room\n\n"
                                             "id: miller\nbase: npc\nlocation: green\nx: 1\ny: 1\n" +
                                                 more},
                             {u"green.csv"_s, "0,0,0\n0,0,0\n0,0,0\n"},
                             {u"art.png"_s, tilesetPng({2, 2})}})
    {
        navigator().select({u"miller"_s});
        answering([this] { command(u"Schedule"_s)->trigger(); }, {});
    }

    story::Timeline& timeline() { return *find<story::Timeline>(); }
    QString schedule() { return value(u"miller"_s, u"schedule"_s); }
};

} // namespace

class ScheduleTest : public QObject {
    Q_OBJECT

private slots:
    void isBuiltOnTheTimeline()
    {
        DayFixture editor({});
        editor.click(u"Add Entry"_s);
        QCOMPARE(editor.schedule(), "08:00 green 1 1");
        QTest::mouseDClick(&editor.timeline(), Qt::LeftButton, {}, editor.timeline().pointAt(18 * 60));
        typeInto(editor.find<QWidget>(u"place"_s), u"inn"_s);
        dragAcross(&editor.timeline(), editor.timeline().pointAt(8 * 60),
                   editor.timeline().pointAt(6 * 60 + 30));
        QCOMPARE(editor.schedule(), "06:30 green 1 1\n18:00 inn");
        QCOMPARE(rowsOf(*editor.find<QListWidget>(u"entries"_s)),
                 (QStringList{"06:30 – 18:00    green, tile 1 1", "18:00 – 06:30    The Inn"}));
        editor.press(QKeySequence::Undo);
        QCOMPARE(editor.schedule(), "08:00 green 1 1\n18:00 inn");
    }

    void aPlaceIsPickedOnTheMap()
    {
        DayFixture editor("schedule: 06:00 inn\n");
        editor.click(u"Pick on the Map"_s);
        auto* canvas = editor.find<MapCanvas>();
        QVERIFY(canvas);
        Mouse{*canvas}.drag({canvas->areaOf({2, 0, 1, 1}).center()});
        QCOMPARE(editor.schedule(), "06:00 green 2 0");
        QTRY_VERIFY(editor.find<story::Timeline>());
    }

    void aClickOnItsOwnMapMovesTheEntry()
    {
        DayFixture editor("schedule:\n    06:00 green 1 1\n    20:00 inn\n");
        auto* map = editor.find<story::DayMap>();
        for (const QPoint tile : {QPoint(0, 2), QPoint(-1, 0)})
            QTest::mouseClick(map, Qt::LeftButton, {}, map->areaOf(tile).center().toPoint());
        QCOMPARE(editor.schedule(), "06:00 green 0 2\n20:00 inn");
        editor.find<QListWidget>(u"entries"_s)->setCurrentRow(1);
        QTest::mouseClick(map, Qt::LeftButton);
        QCOMPARE(editor.steps(), 1);
    }

    void aLabelsKeyLeadsToItsField()
    {
        DayFixture editor("schedule: 06:00 inn\n");
        editor.press(QKeySequence(Qt::ALT | Qt::Key_L));
        QVERIFY(editor.find<QWidget>(u"place"_s)->hasFocus());
    }

    void keepsALineThatItCannotRead()
    {
        DayFixture editor("schedule:\n    06:00 inn\n    dusk green\n");
        editor.click(u"Remove Entry"_s);
        QCOMPARE(editor.schedule(), "dusk green");
    }

    void twoEntriesNeverShareATime()
    {
        DayFixture editor("schedule:\n    06:00 inn\n    07:00 green\n");
        QTest::keyClick(editor.find<QWidget>(u"time"_s)->focusProxy(), Qt::Key_Up);
        QCOMPARE(editor.schedule(), "06:00 inn\n07:00 green");
        editor.click(u"Remove Entry"_s);
        editor.click(u"Remove Entry"_s);
        QVERIFY(!editor.document().definition().stated(u"miller"_s, u"schedule"));
    }
};

WS_TEST(ScheduleTest)

} // namespace ws::test

#include "schedule_test.moc"
