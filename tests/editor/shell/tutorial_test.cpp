#include "editor/views/map/map_canvas.h"
#include "editor/views/map/tiles_panel.h"
#include "editor/views/rooms/room_canvas.h"
#include "editor/views/source/source_edit.h"
#include "editor/views/tileset/pixel_canvas.h"
#include "editor/views/tileset/tile_sheet.h"
#include "tests/editor/shell/shell_fixture.h"
#include "tests/editor/support/canvas_mouse.h"
#include "tests/support/manual.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QRegularExpression>
#include <QTreeWidget>
#include <algorithm>

namespace ws::test {

/// docs/tutorial.md, followed through the widgets. Its table of steps and its listings come from the page.
class TutorialTest : public QObject {
    Q_OBJECT

    static inline const QString page = u"docs/tutorial.md"_s;

    static QString listing(const QString& language)
    {
        const std::vector<Fence> fences = fencesOf(page);
        return std::ranges::find(fences, language, &Fence::language)->text;
    }

    static MapCanvas& map(ShellFixture& editor)
    {
        QCoreApplication::processEvents();
        return *editor.find<MapCanvas>();
    }

    static QPointF onMap(ShellFixture& editor, QPoint tile)
    {
        return map(editor).areaOf({tile, tile}).center();
    }

    static void showVillage(ShellFixture& editor) { emit editor.navigator().mapRequested({u"village"_s}); }

    /// Types wherever the focus is, since the tutorial promises that it is in the right field.
    static void typeOn(const QString& text)
    {
        QCoreApplication::processEvents();
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    }

    static void clickAndName(ShellFixture& editor, const QString& name)
    {
        QTest::mouseClick(editor.field(u"name"_s)->findChild<QLineEdit*>(), Qt::LeftButton);
        typeOn(name);
    }

    static void answerWithName(ShellFixture& editor, const QString& name, const std::function<void()>& deed)
    {
        const NextDialog form([&](QWidget& dialog) {
            dialog.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            typeOn(name);
        });
        deed();
        QTRY_VERIFY(form.wasAnswered());
        editor.activate();
    }

    static void paintAHouseAndARoad(ShellFixture& editor)
    {
        auto* panel = editor.window().findChild<TilesPanel*>();
        panel->parentWidget()->raise();
        QCoreApplication::processEvents();
        TileSheet& tiles = *panel->findChild<TileSheet*>();
        Mouse{tiles}.drag({tiles.areaOf({5, 5}).center(), tiles.areaOf({9, 9}).center()});
        Mouse{map(editor)}.drag({onMap(editor, {20, 5})});

        auto* terrains = panel->findChild<QListWidget*>(u"terrains"_s);
        clickItem(*terrains,
                  terrains->indexFromItem(terrains->findItems(u"road"_s, Qt::MatchExactly).first()));
        Mouse{map(editor)}.drag({onMap(editor, {20, 8}), onMap(editor, {20, 10})});
        QCOMPARE(editor.document().unsavedPaths().filter(u".csv"_s).size(), 2);
    }

    static void drawATile(ShellFixture& editor)
    {
        editor.command(u"Draw a New Tile"_s)->trigger();
        QCoreApplication::processEvents();
        PixelCanvas& pixels = *editor.find<PixelCanvas>();
        Mouse{pixels}.drag({pixels.viewport()->rect().center()});
        showVillage(editor);
        Mouse{map(editor)}.drag({onMap(editor, {17, 7})});
        QVERIFY(editor.document().unsavedPaths().contains(u"tiles/outdoors.png"_s));
        QVERIFY(editor.document().world()->map(u"village"_s)->cell(1, {17, 7}) != emptyCell);
    }

    static void addTheBakery(ShellFixture& editor)
    {
        map(editor).setFocus();
        editor.press(Qt::Key_V);
        Mouse{map(editor), Qt::RightButton}.drag({onMap(editor, {20, 7})});
        answerWithName(editor, u"Bakery"_s, [] {
            clickButton(*QApplication::activePopupWidget(), u"New Interior Behind This Tile"_s);
        });
        QCOMPARE(map(editor).mapId(), u"bakery");
    }

    static void addRobinAndTheirThings(ShellFixture& editor)
    {
        QVERIFY(dropOn(map(editor).viewport(), onMap(editor, {4, 4}).toPoint(), baseMimeType, "child"));
        clickAndName(editor, u"Robin"_s);

        QTRY_VERIFY(editor.tree().indexOf(u"robin"_s).isValid());
        const QPoint robin = editor.tree().visualRect(editor.tree().indexOf(u"robin"_s)).center();
        QVERIFY(dropOn(editor.tree().viewport(), robin, baseMimeType, "key"));
        clickButton(*QApplication::activePopupWidget(), u"Carried by Robin"_s);
        editor.activate();
        clickAndName(editor, u"little key"_s);

        showVillage(editor);
        QVERIFY(dropOn(map(editor).viewport(), onMap(editor, {13, 13}).toPoint(), baseMimeType, "apple"));
        clickAndName(editor, u"red apple"_s);

        editor.choose(Qt::CTRL | Qt::Key_P, u"oak chest"_s);
        editor.fill(u"key"_s, u"little key"_s);
        editor.fill(u"locked"_s);
        QCOMPARE(editor.value(u"oak-chest"_s, u"key"_s), u"little-key");
    }

    static void writeTheQuest(ShellFixture& editor)
    {
        editor.addRule(u"robin"_s, u"on.talk"_s);
        static const QRegularExpression row(uR"(\| (\d) \| ([\w ]+) \| `(.+)` \| ?(\d?) \|)"_s);
        QHash<QString, int> depths{{QString(), -1}};
        QFile file(sourcePath(page));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString text = QString::fromUtf8(file.readAll());
        for (const QRegularExpressionMatch& step : row.globalMatch(text)) {
            const int depth = depths.value(step.captured(4)) + 1;
            depths.insert(step.captured(1), depth);
            editor.addStep(depth, step.captured(2), step.captured(3));
        }
        QVERIFY(editor.value(u"robin"_s, u"on.talk"_s).contains(u"move little-key to player"));
    }

    static QString runWalkthroughs(ShellFixture& editor)
    {
        editor.press(Qt::Key_F6);
        return editor.window().findChild<QLabel*>(u"walkthroughSummary"_s)->text();
    }

    static void insertBefore(ShellFixture& editor, const QString& line, const QString& text)
    {
        SourceEdit& source = *editor.find<SourceEdit>();
        QTextCursor cursor = source.document()->find(line);
        cursor.setPosition(cursor.selectionStart());
        source.setTextCursor(cursor);
        source.insertPlainText(text);
    }

    static void openTheFailingWalkthrough(ShellFixture& editor)
    {
        QCOMPARE(runWalkthroughs(editor), u"0 passed, 1 failed");
        QTest::keyClick(editor.window().findChild<QTreeWidget*>(u"walkthroughList"_s), Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    static void finish(ShellFixture& editor)
    {
        QCOMPARE(runWalkthroughs(editor), u"1 passed, 0 failed");
        QCOMPARE(editor.problems(), QStringList());
        editor.press(Qt::Key_F8);
        QTRY_COMPARE_WITH_TIMEOUT(editor.window().findChild<QLabel*>(u"solveSummary"_s)->text(),
                                  u"The game can be won, and has no dead ends.", 60'000);
        editor.press(QKeySequence::Save);
        const TempFolder exported;
        const QString pack = exported.path(u"game.wsp"_s);
        const QStringList arguments{u"export"_s, editor.folder().path(), u"--to"_s, u"pack"_s, u"-o"_s, pack};
        QCOMPARE(runProgram(u"worldsheet"_s, arguments).status, 0);

        const QString walkthrough = editor.text(editor.document().files().list().filter(u".walk"_s).first());
        const QString commands = walkthrough.split(u'\n').filter(u"> "_s).join(u'\n').remove(u"> "_s);
        const ProgramRun played =
            runProgram(u"worldsheet-player"_s, {pack, u"--text"_s, u"--save"_s, exported.path(u"game.si"_s)},
                       commands.toUtf8());
        QVERIFY2(played.output.contains(u"You have won"), qPrintable(played.output));
    }

private slots:
    void theVillageIsBuiltAndWon()
    {
        ShellFixture editor(sourcePath(u"editor/templates/tiles"_s));
        for (const auto step : {paintAHouseAndARoad, drawATile, addTheBakery, addRobinAndTheirThings,
                                writeTheQuest, openTheFailingWalkthrough}) {
            step(editor);
            if (QTest::currentTestFailed())
                return;
        }
        insertBefore(editor, u"> go to cottage"_s, listing(u"walk"_s));
        insertBefore(editor, u"> open chest"_s, u"> unlock chest\n"_s);
        finish(editor);
    }

    void theTextAdventureIsBuiltAndWon()
    {
        ShellFixture editor(sourcePath(u"editor/templates/text"_s));
        QCoreApplication::processEvents();
        auto* canvas = editor.find<rooms::RoomCanvas>();
        const auto pointOf = [canvas](const Id& room, QPoint step = {}) {
            return canvas->toWidget(rooms::portOf(canvas->diagram().box(room), step));
        };
        QTest::mouseClick(canvas, Qt::LeftButton, {}, pointOf(u"hall"_s));
        answerWithName(editor, u"Pantry"_s, [&] {
            const QPoint dot = pointOf(u"hall"_s, {1, 0});
            QTest::mousePress(canvas, Qt::LeftButton, {}, dot);
            QTest::mouseMove(canvas, dot + QPoint(150, 0));
            QTest::mouseRelease(canvas, Qt::LeftButton, {}, dot + QPoint(150, 0));
        });
        QCOMPARE(editor.value(u"hall"_s, u"exit.east"_s), u"pantry");
        QVERIFY(dropOn(canvas, pointOf(u"pantry"_s), baseMimeType, "item"));
        typeOn(u"tea bag"_s);
        QCOMPARE(editor.value(u"tea-bag"_s, u"location"_s), u"pantry");

        editor.choose(Qt::CTRL | Qt::Key_P, u"kettle"_s);
        editor.press(Qt::CTRL | Qt::Key_U);
        editor.press(QKeySequence::MoveToEndOfDocument);
        const QString kettle = listing(u"oi"_s).trimmed();
        for (const QString& line : kettle.split(u'\n').last(4))
            typeOn(line.trimmed());
        QTRY_VERIFY(editor.text(u"hall.oi"_s).contains(kettle));

        openTheFailingWalkthrough(editor);
        insertBefore(editor, u"> switch on kettle"_s, u"> east\n> take tea bag\n> west\n"_s);
        finish(editor);
    }
};
WS_TEST(TutorialTest)

} // namespace ws::test

#include "tutorial_test.moc"
