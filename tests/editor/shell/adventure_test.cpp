#include "editor/views/source/source_edit.h"
#include "tests/editor/shell/shell_fixture.h"

#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QStandardPaths>

namespace ws::test {

/// Whole worlds, made through the widgets alone.
class AdventureTest : public QObject {
    Q_OBJECT

    static void make(ShellFixture& editor, const QString& base, const QString& name, const Id& holder = {})
    {
        if (!holder.isEmpty())
            editor.select(holder);
        editor.choose(QKeySequence::New, base);
        editor.fill(u"name"_s, name);
    }

    static void addExit(ShellFixture& editor, const Id& from, const QString& way, const Id& to)
    {
        editor.select(from);
        const NextDialog name([&](QWidget& dialog) { typeInto(dialog.findChild<QLineEdit*>(), way); });
        clickButton(editor.window(), u"Add an exit"_s);
        editor.activate();
        editor.fill(u"exit."_s + way, to);
    }

    static void git(const TempFolder& folder, const QString& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.startCommand(u"git -c user.name=Author -c user.email=author@example.org "_s + arguments);
        QVERIFY(process.waitForFinished(60'000));
        QVERIFY2(process.exitCode() == 0, process.readAll());
    }

    static void addMapWithThings(ShellFixture& editor, const QString& name)
    {
        const NextDialog form(
            [&](QWidget& dialog) { typeInto(dialog.findChild<QLineEdit*>(u"name"_s), name); });
        editor.command(u"New Map"_s)->trigger();
        editor.activate();
        const Id map = editor.navigator().selection().value(0);
        make(editor, u"npc"_s, name + u" keeper"_s, map);
        // One keeps the name and id that the editor gave it.
        editor.select(map);
        editor.choose(QKeySequence::New, u"item"_s);
        editor.press(QKeySequence::Save);
    }

private slots:
    void anAdventureIsBuiltSavedAndWon()
    {
        ShellFixture editor(Files{{u"game.oi"_s, "base: game\n"}});
        for (const QString& room : {u"Porch"_s, u"Attic"_s, u"Vault"_s})
            make(editor, u"room"_s, room);
        editor.select(u"player"_s);
        editor.fill(u"location"_s, u"porch"_s);

        make(editor, u"container"_s, u"chest"_s, u"attic"_s);
        editor.fill(u"openable"_s);
        make(editor, u"item"_s, u"iron key"_s, u"attic"_s);
        QVERIFY(editor.dropInTree({u"iron-key"_s}, u"chest"_s, u"In chest"_s));
        make(editor, u"door"_s, u"oak door"_s, u"porch"_s);
        editor.fill(u"between"_s, u"porch, vault"_s);
        editor.fill(u"locked"_s);
        editor.fill(u"key"_s, u"iron-key"_s);
        addExit(editor, u"porch"_s, u"up"_s, u"attic"_s);
        addExit(editor, u"attic"_s, u"down"_s, u"porch"_s);
        addExit(editor, u"porch"_s, u"north"_s, u"oak-door"_s);
        addExit(editor, u"vault"_s, u"south"_s, u"oak-door"_s);

        make(editor, u"npc"_s, u"Ghost"_s, u"vault"_s);
        editor.addRule(u"ghost"_s, u"on.talk"_s);
        editor.addStep(0, u"Someone Speaks"_s, u"Who goes there?"_s);
        editor.addStep(0, u"Offer a Choice"_s, u"Nobody"_s);
        editor.addStep(0, u"Offer a Choice"_s, u"A friend"_s);
        editor.addStep(1, u"Win the Game"_s, u"The ghost rests."_s);

        editor.command(u"New Walkthrough"_s)->trigger();
        editor.press(QKeySequence::SelectAll);
        const QString walkthrough = u"> north|expect says locked|> up|> open chest|> take key|> down|"
                                    "> unlock door with key|> north|> talk to ghost|> choose a friend|"
                                    "expect says The ghost rests.|expect game.ended = won"_s;
        for (const QString& line : walkthrough.split(u'|')) {
            QTest::keyClicks(editor.find<SourceEdit>(), line);
            QTest::keyClick(editor.find<SourceEdit>(), Qt::Key_Return);
        }
        QCOMPARE(editor.problems(), QStringList());
        editor.press(QKeySequence::Save);
        const ProgramRun run = runProgram(u"worldsheet"_s, {u"test"_s, editor.folder().path()});
        QVERIFY2(run.output.contains(u"1 passed, 0 failed"), qPrintable(run.output + run.errors));
    }

    void twoBranchesThatEachAddAMapMerge()
    {
        if (QStandardPaths::findExecutable(u"git"_s).isEmpty())
            QSKIP("There is no git.");
        ShellFixture editor(sourcePath(u"editor/templates/tiles"_s));
        const TempFolder& folder = editor.folder();
        const auto catchUp = [&] {
            QTRY_COMPARE_WITH_TIMEOUT(filesOf(editor.document()), folder.contents(), 60'000);
        };
        git(folder, u"init -b trunk"_s);
        git(folder, u"add -A"_s);
        git(folder, u"commit -m start"_s);
        for (const QString& branch : {u"forest"_s, u"harbour"_s}) {
            git(folder, u"checkout -b %1 trunk"_s.arg(branch));
            catchUp();
            addMapWithThings(editor, branch);
            git(folder, u"add -A"_s);
            git(folder, u"commit -m "_s + branch);
        }
        git(folder, u"merge --no-edit forest"_s);
        catchUp();
        const Definition& definition = editor.document().definition();
        QCOMPARE(definition.placed().children(u"forest"_s).size(), 2U);
        QCOMPARE(definition.placed().children(u"harbour"_s).size(), 2U);
        const ProgramRun run = runProgram(u"worldsheet"_s, {u"check"_s, folder.path()});
        QVERIFY2(run.status == 0, qPrintable(run.output));
    }
};
WS_TEST(AdventureTest)

} // namespace ws::test

#include "adventure_test.moc"
