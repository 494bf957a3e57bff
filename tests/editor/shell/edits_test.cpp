#include "editor/authoring/check/check.h"
#include "editor/edits/copying.h"
#include "editor/edits/objects.h"
#include "editor/edits/renaming.h"
#include "editor/edits/uses.h"
#include "tests/editor/shell/shell_fixture.h"

namespace ws::test {

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void aRenameReachesEveryKindOfMention_data()
    {
        QTest::addColumn<QByteArray>("sheet");
        // `@` is the id, and is followed; a spelt-out "spot" is only a word.
        QTest::newRow("location") << "id: a\nlocation: @\nname: spot\n"_ba;
        QTest::newRow("base") << "id: a\nbase: @\n"_ba;
        QTest::newRow("patch") << "patch: @\ndark: yes\n"_ba;
        QTest::newRow("exits") << "id: a\nbase: room\nexit.in: @ 3 4\nexit.up: \"spot\"\n"_ba;
        QTest::newRow("door") << "id: a\nbase: door\nbetween: hall 1 2, @\nkey: @\n"_ba;
        QTest::newRow("schedule") << "id: a\nbase: npc\nschedule:\n\t06:00 @ 1 2\n\t07:00 hall\n"_ba;
        QTest::newRow("text") << "id: a\ndescription: A spot {if @.dark}in {@.name}{end}.\n"_ba;
        QTest::newRow("event") << "id: a\non.put.@: say A spot.\n"_ba;
        QTest::newRow("rule") << "id: a\r\non.use:\r\n  # spot\r\n  if here = @ and not @.spot\r\n"
                                 "    move self to @ 1 1\r\n    choice spot\r\n      set @.dark no\r\n"_ba;
    }

    void aRenameReachesEveryKindOfMention()
    {
        QFETCH(QByteArray, sheet);
        Files files = houseFiles();
        files.insert(u"spot.oi"_s, "base: room\n");
        files.insert(u"user.oi"_s, QByteArray(sheet).replace('@', "spot"));
        const TempFolder folder(files);
        const auto document = documentIn(folder);
        Edit edit(*document, u"Rename"_s);
        QVERIFY(renameObject(edit, u"spot"_s, u"glade"_s));
        QCOMPARE(*document->bytes(u"user.oi"_s), sheet.replace('@', "glade"));
        QVERIFY(!document->files().exists(u"spot.oi"_s));
        QCOMPARE(document->definition().value(u"glade"_s, u"was"), u"spot");
        QCOMPARE(document->definition().value(u"glade"_s, u"name"), u"spot");
    }

    void theSampleSurvivesNewIds()
    {
        const TempFolder folder;
        folder.copyFrom(sourcePath(u"sample-world"_s));
        const auto document = documentIn(folder);
        Edit edit(*document, u"Rename"_s);
        for (const Id& id : u"ollerton sword rope mayor villager outdoors well"_s.split(u' '))
            QVERIFY2(renameObject(edit, id, id + u"-anew"_s), qPrintable(id));
        edit.commit();
        for (const Problem& problem : checkWorld(document->world()))
            QFAIL(qPrintable(problem.diagnostic.message));
        QVERIFY(document->save());
        const ProgramRun run = runProgram(u"worldsheet"_s, {u"test"_s, folder.path()});
        QVERIFY2(run.status == 0, qPrintable(run.output + run.errors));
    }

    void anIdThatCannotBeIsRefused()
    {
        const auto world = worldOf(houseFiles());
        for (const QString& id : {u"Chest"_s, u"two words"_s, u"self"_s, u""_s, u"apple"_s})
            QVERIFY2(!canRename(world->definition(), u"apple"_s, id), qPrintable(id));
        QVERIFY(!canRename(world->definition(), gameId, u"match"_s));
        QVERIFY(!canRename(world->definition(), u"coin"_s, u"item"_s));
        QVERIFY(canRename(world->definition(), u"apple"_s, u"jablíčko"_s));
    }

    void usesAreMentionsAndNotWords()
    {
        QStringList lines;
        for (const Occurrence& use : findUses(*worldOf(houseFiles()), {u"apple"_s}))
            lines.append(u"%1:%2"_s.arg(use.where.path).arg(use.where.line));
        QCOMPARE(lines.join(u' '), u"miller.oi:4 miller.oi:5 miller.oi:8 gift.walk:2");
    }

    void copiesReferToEachOther()
    {
        Files files = houseFiles();
        files[u"chest.oi"_s] += "key: penny\ntool: apple\nwas: box\n";
        const TempFolder folder(files);
        const auto document = documentIn(folder);
        const Definition& definition = document->definition();
        Edit edit(*document, u"Duplicate"_s);
        const QStringList copies = duplicateObjects(edit, {u"chest"_s, u"penny"_s});
        QCOMPARE(copies.size(), 1);
        const Id key = definition.value(copies.first(), u"key");
        QVERIFY(key.startsWith(u"penny-"));
        QCOMPARE(definition.location(key), copies.first());
        QCOMPARE(definition.value(copies.first(), u"tool"), u"apple");
        QCOMPARE(nameObject(edit, key, u"Odd Penny"_s), u"odd-penny");
        QCOMPARE(definition.value(copies.first(), u"key"), u"odd-penny");
        QCOMPARE(nameObject(edit, u"odd-penny"_s, u"Bad Penny"_s), u"bad-penny");
        QCOMPARE(nameObject(edit, u"bad-penny"_s, u"bad penny"_s), u"bad-penny");
        edit.setText(u"bank.lua"_s, u"return { coin = 'bad-penny' }"_s);
        QCOMPARE(nameObject(edit, u"bad-penny"_s, u"Good Penny"_s), u"bad-penny");
        QCOMPARE(nameObject(edit, u"penny"_s, u"Saved Penny"_s), u"penny");
        QCOMPARE(definition.currentId(u"box"_s), u"chest");
    }

    void pastingTakesSheetsAndNothingElse()
    {
        const TempFolder folder(houseFiles());
        const auto document = documentIn(folder);
        Edit edit(*document, u"Paste"_s);
        for (const QString& text : {u""_s, u"Dear Ann: hello"_s, u"id: game\nbase: game\n"_s})
            QCOMPARE(pasteObjects(edit, text, std::nullopt), QStringList());
        QVERIFY(!document->isModified());
        QCOMPARE(pasteObjects(edit, u"id: sword name: Sword base: item x: 3 y: 5"_s, Placement{u"hall"_s}),
                 {u"sword"_s});
        QCOMPARE(document->definition().value(u"sword"_s, u"name"), u"Sword");
        QCOMPARE(document->definition().location(u"sword"_s), u"hall");
    }

    void deletingAPlaceSparesThePlayer()
    {
        const TempFolder folder(houseFiles());
        const auto document = documentIn(folder);
        Edit edit(*document, u"Delete"_s);
        deleteObjects(edit, {u"hall"_s});
        QCOMPARE(document->definition().ids(), u"cellar coin game miller player"_s.split(u' '));
        QVERIFY(!document->files().exists(u"chest.oi"_s));
    }
};
WS_TEST(EditsTest)

} // namespace ws::test

#include "edits_test.moc"
