#include "core/files/folder_source.h"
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

/// docs/tutorial.md, followed through the widgets. Its tables of steps and its listings come from the page.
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
        // The road is in the ground, the walls stand on it, and the roof is above the objects.
        QCOMPARE(editor.document().unsavedPaths().filter(u".csv"_s).size(), 3);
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

    /// Adds the steps of the page's nth table of them, from 0, to the rule that is open.
    static void addSteps(ShellFixture& editor, int table)
    {
        static const QRegularExpression row(uR"(^\| ([\w ]+) \| (?:`(.+)`)?([^|]*)\|([\w ]*)\|$)"_s,
                                            QRegularExpression::MultilineOption);
        const QString text = QString::fromUtf8(*readFile(sourcePath(page)));
        const QString rows = text.split(u"| Kind | Type | Goes under |\n"_s).value(table + 1);
        int inIf = 0;
        int inChoice = 0;
        for (const QRegularExpressionMatch& step : row.globalMatch(rows.section(u"\n\n"_s, 0, 0))) {
            const QString under = step.captured(4);
            const int depth = under.contains(u"If") ? inIf : under.contains(u"choice") ? inChoice : 0;
            editor.addStep(depth, step.captured(1), step.captured(2));
            if (step.captured(3).contains(u"**Not**"))
                clickButton(editor.window(), u"Not"_s);
            if (step.captured(1) == u"If")
                inIf = depth + 1;
            else if (step.captured(1) == u"Offer a Choice")
                inChoice = depth + 1;
        }
    }

    static void writeTheQuest(ShellFixture& editor)
    {
        editor.addRule(u"robin"_s, u"on.talk"_s);
        addSteps(editor, 0);
        QVERIFY(editor.value(u"robin"_s, u"on.talk"_s).endsWith(u"\n        move little-key to player"));
    }

    static void addThePantryAndItsKeeper(ShellFixture& editor)
    {
        QCoreApplication::processEvents();
        auto* canvas = editor.find<rooms::RoomCanvas>();
        const auto pointOf = [canvas](const Id& room, QPoint step = {}) {
            return canvas->toWidget(rooms::portOf(canvas->diagram().box(room), step));
        };
        const auto add = [&](const QByteArray& base, const Id& room, const QString& name) {
            QVERIFY(dropOn(canvas, pointOf(room), baseMimeType, base));
            typeOn(name);
        };
        add("npc", u"hall"_s, u"Aunt May"_s);
        add("item", u"shed"_s, u"spectacles"_s);

        QTest::mouseClick(canvas, Qt::LeftButton, {}, pointOf(u"hall"_s));
        const NextDialog form(filling({{"name", "Pantry"},
                                       {"has-door", {}},
                                       {"door", "pantry door"},
                                       {"has-key", {}},
                                       {"key", "iron key"},
                                       {"key-location", "Aunt May"}}));
        const QPoint dot = pointOf(u"hall"_s, {1, 0});
        dragAcross(canvas, dot, dot + QPoint(150, 0));
        QTRY_VERIFY(form.wasAnswered());
        editor.activate();
        QCOMPARE(editor.value(u"iron-key"_s, u"location"_s), u"aunt-may");
        add("item", u"pantry"_s, u"tea bag"_s);
        QCOMPARE(editor.value(u"tea-bag"_s, u"location"_s), u"pantry");
    }

    static void writeTheTeaRules(ShellFixture& editor)
    {
        editor.addRule(u"aunt-may"_s, u"on.talk"_s);
        addSteps(editor, 1);
        editor.addRule(u"kettle"_s, u"on.switch-on"_s);
        addSteps(editor, 2);
        QVERIFY2(editor.text(u"hall.oi"_s).contains(listing(u"oi"_s)), qPrintable(editor.text(u"hall.oi"_s)));
    }

    static void solve(ShellFixture& editor)
    {
        editor.press(Qt::Key_F8);
        QTRY_COMPARE_WITH_TIMEOUT(editor.window().findChild<QLabel*>(u"solveSummary"_s)->text(),
                                  u"The game can be won, and has no dead ends.", 60'000);
    }

    static void replaceTheWalkthrough(ShellFixture& editor)
    {
        clickButton(*editor.find<QWidget>(u"solvePanel"_s), u"Save as Walkthrough"_s);
        QCOMPARE(runWalkthroughs(editor), u"1 passed, 1 failed");
        auto* list = editor.window().findChild<QTreeWidget*>(u"walkthroughList"_s);
        list->setFocus();
        clickItem(*list, list->indexFromItem(list->findItems(u"get-indoors"_s, Qt::MatchContains).first()));
        editor.press(Qt::Key_Delete);
    }

    /// Stops at the first part that fails.
    static void follow(ShellFixture& editor, std::initializer_list<void (*)(ShellFixture&)> parts)
    {
        for (const auto part : parts) {
            if (!QTest::currentTestFailed())
                part(editor);
        }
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

    static void mendTheWalkthrough(ShellFixture& editor)
    {
        QCOMPARE(runWalkthroughs(editor), u"0 passed, 1 failed");
        QTest::keyClick(editor.window().findChild<QTreeWidget*>(u"walkthroughList"_s), Qt::Key_Return);
        QCoreApplication::processEvents();
        insertBefore(editor, u"> go to cottage"_s, listing(u"walk"_s));
        insertBefore(editor, u"> open chest"_s, u"> unlock chest\n"_s);
    }

    static void exportAndWin(ShellFixture& editor)
    {
        QCOMPARE(runWalkthroughs(editor), u"1 passed, 0 failed");
        QCOMPARE(editor.problems(), QStringList());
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
        follow(editor, {paintAHouseAndARoad, drawATile, addTheBakery, addRobinAndTheirThings, writeTheQuest,
                        solve, mendTheWalkthrough, exportAndWin});
    }

    void theTextAdventureIsBuiltAndWon()
    {
        ShellFixture editor(sourcePath(u"editor/templates/text"_s));
        follow(editor,
               {addThePantryAndItsKeeper, writeTheTeaRules, solve, replaceTheWalkthrough, exportAndWin});
    }
};
WS_TEST(TutorialTest)

} // namespace ws::test

#include "tutorial_test.moc"
