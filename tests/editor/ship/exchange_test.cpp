#include "core/engine/open_world.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/pictures.h"
#include "tests/support/test_case.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>
#include <QTextEdit>

namespace ws::test {
namespace {

const QByteArray hallSheets = "id: game\nname: Quest\nuuid: 1\nid: hall\nbase: room\n";

Files questWith(const Files& more = {})
{
    Files files{{u"game.oi"_s, hallSheets},
                {u"coin.oi"_s, "location: hall\n"},
                {u"take.walk"_s, "> take coin\nexpect has coin\n"}};
    files.insert(more);
    return files;
}

Files tiledFiles(const QByteArray& orientation)
{
    return {{u"set.png"_s, tilesetPng({2, 1})},
            {u"town.tmx"_s, "<map orientation='" + orientation +
                                "' width='2' height='1' tilewidth='16' tileheight='16'>"
                                "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16'>"
                                "<image source='set.png'/></tileset><imagelayer name='sky'/>"
                                "<layer name='ground' width='2' height='1'><data encoding='csv'>2,1</data>"
                                "</layer></map>"}};
}

/// Runs a command of the File menu, and hands its dialog to `use`.
void inDialogOf(EditorFixture& editor, const QString& command, const std::function<void(QWidget&)>& use)
{
    const NextDialog dialog([&](QWidget& shown) {
        use(shown);
        shown.close();
    });
    editor.command(command)->trigger();
    QVERIFY(dialog.wasAnswered());
}

QString outcomeOf(const QWidget& dialog)
{
    return dialog.findChild<QLabel*>(u"outcome"_s)->text();
}

QString exportAs(QWidget& dialog, const QString& target, const QString& path)
{
    clickButton(dialog, target);
    typeInto(dialog.findChild<QLineEdit*>(u"path"_s), path);
    return outcomeOf(dialog);
}

/// Chooses a file for a command, and returns all that the message after it says.
QString reportAfter(EditorFixture& editor, const QString& command, const QString& file)
{
    QString report;
    std::optional<NextDialog> message;
    const NextDialog chooser([&](QWidget& dialog) {
        dialog.findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(file);
        clickButton(dialog, u"Open"_s);
        message.emplace([&](QWidget& shown) {
            for (const QLabel* label : shown.findChildren<QLabel*>())
                report += label->text();
            for (const QTextEdit* list : shown.findChildren<QTextEdit*>())
                report += list->toPlainText();
            clickButton(shown, u"OK"_s);
        });
    });
    editor.command(command)->trigger();
    return report;
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void exportsWhatIsOnScreen()
    {
        EditorFixture editor(questWith());
        const TempFolder out;
        editor.write(u"coin.oi"_s, "location: hall\nname: gold coin\n");
        inDialogOf(editor, u"Export"_s, [&](QWidget& dialog) {
            const QString outcome = exportAs(dialog, u"Pack"_s, out.path(u"quest"_s));
            QVERIFY2(outcome.contains(u"every walkthrough passes.\nExported quest.wsp"), qPrintable(outcome));
        });
        const auto pack = openWorld(out.path(u"quest.wsp"_s));
        QVERIFY(pack);
        QCOMPARE((*pack)->definition().value(u"coin"_s, u"name"), u"gold coin");
        QVERIFY(editor.document().isModified());
    }

    void errorsStopAnExportAndLeadToTheirLine()
    {
        EditorFixture editor(questWith({{u"cup.oi"_s, "name: cup\nlocation: nowhere\n"}}));
        const TempFolder out;
        const QSignalSpy requests(&editor.navigator(), &Navigator::sourceRequested);
        inDialogOf(editor, u"Export"_s, [&](QWidget& dialog) {
            QVERIFY(exportAs(dialog, u"Pack"_s, out.path(u"quest"_s)).contains(u"not exported"));
            auto* faults = dialog.findChild<QListWidget*>();
            QVERIFY(faults->item(0)->text().startsWith(u"cup.oi:2: error:"));
            clickItem(*faults, faults->model()->index(0, 0));
            QTest::mouseDClick(faults->viewport(), Qt::LeftButton, {},
                               faults->visualItemRect(faults->item(0)).center());
        });
        QCOMPARE(requests.size(), 1);
        QCOMPARE(requests[0][0].value<SourceLocation>().line, 2);
        QCOMPARE(out.contents(), Files());
    }

    void aFailedWalkthroughCanBeOverridden()
    {
        EditorFixture editor(questWith({{u"wrong.walk"_s, "> look\nexpect has coin\n"}}));
        const TempFolder out;
        inDialogOf(editor, u"Export"_s, [&](QWidget& dialog) {
            QVERIFY(exportAs(dialog, u"Pack"_s, out.path(u"quest"_s)).contains(u"1 passed, 1 failed"));
            QCOMPARE(out.contents(), Files());
            clickButton(dialog, u"Export Anyway"_s);
        });
        QVERIFY(openWorld(out.path(u"quest.wsp"_s)));
    }

    void anAddOnIsCheckedWithItsGame()
    {
        EditorFixture editor(Files{{u"cup.oi"_s, "location: hall\n"}});
        const TempFolder game(questWith());
        const TempFolder otherGame({{u"cave.oi"_s, "base: room\n"}});
        const TempFolder out;
        inDialogOf(editor, u"Export"_s, [&](QWidget& dialog) {
            const auto exportFor = [&](const QString& path) {
                dialog.findChild<QLineEdit*>(u"game"_s)->setText(path);
                return exportAs(dialog, u"Add-on"_s, out.path(u"cup"_s));
            };
            QVERIFY(exportFor(out.path(u"lost.wsp"_s)).contains(u"There is no folder or pack"));
            QVERIFY(exportFor(otherGame.path()).contains(u"not exported"));
            QVERIFY(dialog.findChild<QListWidget*>()->item(0)->text().startsWith(u"cup.oi:1: error:"));
            QVERIFY(exportFor(game.path()).contains(u"Exported cup.wsp"));
        });
        QCOMPARE((*openFiles(out.path(u"cup.wsp"_s)))->list(), QStringList{u"cup.oi"_s});
    }

    void asksBeforeReplacingAFile()
    {
        EditorFixture editor(questWith());
        const TempFolder out({{u"quest.wsp"_s, "older"}});
        for (const QString& answer : {u"Cancel"_s, u"Replace"_s}) {
            QCOMPARE(out.read(u"quest.wsp"_s), "older");
            inDialogOf(editor, u"Export"_s, [&](QWidget& dialog) {
                QTimer poll;
                connect(&poll, &QTimer::timeout, &dialog, [&] {
                    if (QWidget* top = QApplication::activeModalWidget(); top && top->inherits("QMessageBox"))
                        clickButton(*top, answer);
                });
                poll.start(5);
                exportAs(dialog, u"Pack"_s, out.path(u"quest.wsp"_s));
            });
        }
        QVERIFY(openWorld(out.path(u"quest.wsp"_s)));
    }

    void aCancelledExportLeavesNothing()
    {
#ifndef Q_OS_LINUX
        QSKIP("A game for Linux is made on Linux.");
#endif
        EditorFixture editor(questWith());
        const TempFolder out;
        inDialogOf(editor, u"Export"_s, [&](QWidget& dialog) {
            QTimer poll;
            connect(&poll, &QTimer::timeout, &dialog, [&] {
                if (QWidget* top = QApplication::activeModalWidget(); top && top != &dialog)
                    clickButton(*top, u"Cancel"_s);
            });
            poll.start(5);
            const QString outcome =
                exportAs(dialog, u"Game for Linux, as an archive"_s, out.path(u"quest"_s));
            QCOMPARE(outcome, u"The export was cancelled.");
        });
        QCOMPARE(QDir(out.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList());
    }

    void playStartsTheExportedGameWithASaveOfItsOwn()
    {
#ifndef Q_OS_LINUX
        QSKIP("A game for Linux is made on Linux.");
#endif
        EditorFixture editor(questWith());
        const TempFolder out;
        inDialogOf(editor, u"Export"_s, [&](QWidget& dialog) {
            const QString outcome = exportAs(dialog, u"Game for Linux, as a folder"_s, out.path(u"quest"_s));
            QVERIFY2(outcome.contains(u"Exported quest"), qPrintable(outcome));
            // The real one would outlive the test.
            out.write(u"quest/play"_s, "#!/bin/sh\necho \"$@\" >\"$0.flags\"\n");
            clickButton(dialog, u"Play"_s);
            QTRY_VERIFY(out.read(u"quest/play.flags"_s).startsWith("--save /"));
        });
    }

    void importsAMapAsOneStepAndExportsItAgain()
    {
        EditorFixture editor(questWith());
        const TempFolder tiled(tiledFiles("orthogonal"));
        const QString report =
            reportAfter(editor, u"Import Tiled or Trizbort Map"_s, tiled.path(u"town.tmx"_s));
        QVERIFY2(report.contains(u"\"sky\" is left out"), qPrintable(report));
        QCOMPARE(drawnMap(editor.document().world(), u"town"_s).pixel(8, 8), tileColor(1));

        inDialogOf(editor, u"Export Map to Tiled"_s,
                   [&](QWidget& dialog) { exportAs(dialog, u"Map for Tiled"_s, tiled.path(u"again"_s)); });
        QVERIFY(tiled.read(u"again.tmx"_s).contains("\n2,1\n"));

        editor.document().undoStack().undo();
        QVERIFY(editor.document().save());
        QCOMPARE(editor.folder().contents(), questWith());
    }

    void refusesAnIsometricMapByName()
    {
        EditorFixture editor(questWith());
        const TempFolder tiled(tiledFiles("isometric"));
        QVERIFY(reportAfter(editor, u"Import Tiled or Trizbort Map"_s, tiled.path(u"town.tmx"_s))
                    .contains(u"this map is isometric"));
        QVERIFY(!editor.document().isModified());
    }

    void tellsWhatAnUpdateDoesToAnOldSave()
    {
        EditorFixture editor(questWith());
        const TempFolder saves({{u"broken.si"_s, "nonsense"}});
        const QString save = saves.path(u"old.si"_s);
        runProgram(u"worldsheet-player"_s, {editor.folder().path(), u"--text"_s, u"--save"_s, save},
                   "take coin\n");
        const Files before = saves.contents();
        const auto tried = [&](const QString& file) {
            return reportAfter(editor, u"Try an Old Save"_s, file);
        };
        QVERIFY(tried(save).contains(u"all of it still applies"));
        editor.write(u"coin.oi"_s, "id: penny\nlocation: hall\n");
        QVERIFY(tried(save).contains(u"\"coin\" is no longer in the world"));
        editor.write(u"coin.oi"_s, "id: penny\nwas: coin\nlocation: hall\n");
        QVERIFY(tried(save).contains(u"all of it still applies"));
        QVERIFY(tried(saves.path(u"broken.si"_s)).contains(u"does not load"));
        QCOMPARE(saves.contents(), before);
    }
};
WS_TEST(ExchangeTest)

} // namespace ws::test

#include "exchange_test.moc"
