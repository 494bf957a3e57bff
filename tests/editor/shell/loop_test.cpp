#include "editor/app/theme.h"
#include "editor/panels/base_palette.h"
#include "editor/playtest/play_test.h"
#include "editor/views/map/map_canvas.h"
#include "tests/editor/shell/shell_fixture.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

namespace ws::test {

/// Edit, play and resume, by the X server's own keys and clicks. Without an X display, this program starts
/// one and runs the test again on it.
class LoopTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    /// The editor's window lives in this process, so its events must go on meanwhile.
    static QString xdotool(const QString& arguments)
    {
        QProcess process;
        process.startCommand(u"xdotool "_s + arguments);
        if (!QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, patience))
            qFatal("xdotool %s did not end.", qPrintable(arguments));
        return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    }

    static QString moveTo(const QWidget* widget, QPointF point)
    {
        const QPoint onScreen = widget->mapToGlobal(point).toPoint();
        return u"mousemove %1 %2 sleep 0.1 "_s.arg(onScreen.x()).arg(onScreen.y());
    }

    static QString moveToTile(MapCanvas& canvas, QPoint tile)
    {
        return moveTo(canvas.viewport(), canvas.areaOf({tile, tile}).center());
    }

    static QString moveToItem(QAbstractItemView& view, const QModelIndex& index)
    {
        view.scrollTo(index);
        return moveTo(view.viewport(), view.visualRect(index).center());
    }

    /// There is no window manager to do this.
    static void focusWindowOf(qint64 process)
    {
        const QString window =
            xdotool(u"search --all --sync --onlyvisible --pid %1 --name Tuesday"_s.arg(process));
        xdotool(u"windowfocus --sync %1 sleep 0.3"_s.arg(window.section(u'\n', 0, 0)));
    }

    static void paintARoad(ShellFixture& editor)
    {
        MapCanvas& canvas = *editor.find<MapCanvas>();
        auto* terrains = editor.find<QListWidget>(u"terrains"_s);
        focusWindowOf(QCoreApplication::applicationPid());
        // A key that comes before the window has the focus is lost.
        for (const QDeadlineTimer deadline(patience); terrains->viewport()->visibleRegion().isEmpty();) {
            QVERIFY(!deadline.hasExpired());
            xdotool(moveToTile(canvas, {70, 46}) + u"key t sleep 0.2"_s);
        }
        const QListWidgetItem* road = terrains->findItems(u"road"_s, Qt::MatchFixedString).first();
        const auto ground = [&] { return editor.document().world()->map(u"world"_s)->cell(0, {67, 46}); };
        const Cell before = ground();
        xdotool(moveToItem(*terrains, terrains->indexFromItem(road)) + u"click 1 "_s +
                moveToTile(canvas, {69, 46}) + u"mousedown 1 "_s + moveToTile(canvas, {65, 46}) +
                u"mouseup 1"_s);
        QTRY_COMPARE_WITH_TIMEOUT(editor.steps(), 1, patience);
        QVERIFY(ground() != before);
    }

    static void dropASword(ShellFixture& editor)
    {
        xdotool(moveToItem(editor.tree(), editor.tree().indexOf(u"ollerton"_s)) + u"click --repeat 2 1"_s);
        QTRY_COMPARE_WITH_TIMEOUT(editor.find<MapCanvas>()->mapId(), u"ollerton", patience);
        MapCanvas& canvas = *editor.find<MapCanvas>();
        auto* palette = editor.window().findChild<BasePalette*>();
        palette->parentWidget()->raise();
        QTRY_VERIFY(!palette->viewport()->visibleRegion().isEmpty());
        const QListWidgetItem* item = palette->findItems(u"item"_s, Qt::MatchExactly).first();
        xdotool(moveToItem(*palette, palette->indexFromItem(item)) +
                u"mousedown 1 mousemove_relative 5 5 sleep 0.1 mousemove_relative 20 0 sleep 0.1 "_s +
                moveToTile(canvas, {18, 16}) + moveToTile(canvas, {19, 16}) + u"mouseup 1"_s);
        QTRY_COMPARE_WITH_TIMEOUT(editor.steps(), 2, patience);

        xdotool(moveTo(editor.field(u"name"_s), {10, 10}) + u"click 1 key ctrl+a type \"Bent Sword\""_s);
        xdotool(u"key Return"_s);
        QTRY_COMPARE_WITH_TIMEOUT(editor.value(u"bent-sword"_s, u"location"_s), u"ollerton", patience);
    }

    static void findItInAPlayTest(ShellFixture& editor)
    {
        auto* test = editor.window().findChild<PlayTest*>();
        xdotool(u"key F5"_s);
        QTRY_VERIFY_WITH_TIMEOUT(test->state(), patience);
        focusWindowOf(test->processId());
        for (int press = 0; press < 40 && test->playerSpot().place != u"ollerton"; ++press)
            xdotool(u"key Up sleep 0.3"_s);
        QCOMPARE(test->playerSpot().place, u"ollerton");
        xdotool(u"key t type \"take bent sword\""_s);
        xdotool(u"key Return"_s);
        QTRY_COMPARE_WITH_TIMEOUT(test->state()->get(u"bent-sword"_s, u"location"), u"player", patience);
        xdotool(u"key ctrl+q"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!test->isRunning(), patience);
    }

    /// Where the save has the player, as "PLACE X Y".
    static QString savedSpot(const TempFolder& world)
    {
        const ProgramRun dump =
            runProgram(u"worldsheet"_s, {u"dump"_s, world.path(), u"--save"_s, world.path(u"game.si"_s)});
        const QJsonValue saved = QJsonDocument::fromJson(dump.output.toUtf8())[u"player"];
        return u"%1 %2 %3"_s.arg(saved[u"location"].toString(), saved[u"x"].toString(),
                                 saved[u"y"].toString());
    }

    /// Plays in a window, north until the save is in Ollerton, and quits.
    static void playAlone(const TempFolder& world)
    {
        QProcess player;
        player.start(programPath(u"worldsheet-player"_s), {world.path()});
        QVERIFY(player.waitForStarted(patience));
        focusWindowOf(player.processId());
        for (const QDeadlineTimer deadline(patience); !savedSpot(world).startsWith(u"ollerton ");) {
            QVERIFY(!deadline.hasExpired());
            xdotool(u"key Up sleep 0.3 key ctrl+s"_s);
        }
        xdotool(u"key ctrl+q"_s);
        QVERIFY(player.state() == QProcess::NotRunning || player.waitForFinished(patience));
    }

    static void runOnADisplay()
    {
        QProcess server;
        server.startCommand(u"Xvfb -displayfd 1 -nolisten tcp -screen 0 1440x900x24"_s);
        const auto stop = qScopeGuard([&] {
            server.terminate();
            server.waitForFinished();
        });
        QVERIFY2(server.waitForReadyRead(patience), server.readAllStandardError());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"DISPLAY"_s, u':' + QString::fromUtf8(server.readLine()).trimmed());
        environment.insert(u"WORLDSHEET_TEST_PLATFORM"_s, u"xcb"_s);
        QProcess again;
        again.setProcessEnvironment(environment);
        again.setProcessChannelMode(QProcess::ForwardedChannels);
        again.start(QCoreApplication::applicationFilePath(), {u"loop_test"_s});
        QVERIFY(again.waitForFinished(patience * 4));
        QVERIFY(again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0);
    }

private slots:
    void aWorldIsEditedPlayedAndResumed()
    {
        if (QStandardPaths::findExecutable(u"Xvfb"_s).isEmpty() ||
            QStandardPaths::findExecutable(u"xdotool"_s).isEmpty())
            QSKIP("This needs Xvfb and xdotool.");
        if (QApplication::platformName() != u"xcb")
            return runOnADisplay();

        applyTheme();
        ShellFixture editor(sourcePath(u"sample-world"_s));
        const Files before = editor.folder().contents();
        for (const auto step : {paintARoad, dropASword, findItInAPlayTest}) {
            step(editor);
            if (QTest::currentTestFailed())
                return;
        }
        QCOMPARE(editor.folder().contents(), before);
        focusWindowOf(QCoreApplication::applicationPid());
        xdotool(u"key ctrl+s"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.document().isModified(), patience);
        QVERIFY(editor.folder().read(u"ollerton/bent-sword.oi"_s).contains("name: Bent Sword\n"));

        playAlone(editor.folder());
        const QString left = savedSpot(editor.folder());
        QVERIFY2(left.startsWith(u"ollerton "), qPrintable(left));
        playAlone(editor.folder());
        QCOMPARE(savedSpot(editor.folder()), left);
    }
};
WS_TEST(LoopTest)

} // namespace ws::test

#include "loop_test.moc"
