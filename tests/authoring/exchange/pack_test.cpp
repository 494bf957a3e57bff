#include "core/engine/open_world.h"
#include "core/files/folder_source.h"
#include "core/pack/pack.h"
#include "editor/authoring/ship/icu_data.h"
#include "editor/authoring/ship/pack_writer.h"
#include "editor/authoring/ship/ship.h"
#include "tests/support/fixtures.h"
#include "tests/support/pictures.h"
#include "tests/support/test_case.h"

#include <QDir>
#include <QtEndian>

namespace ws::test {
namespace {

Files smallGame()
{
    return {{u"game.oi"_s, "id: game\nname: Tom's $HOME @SLUG@\nuuid: 1\n"},
            {u"hall/hall.oi"_s, "base: room\n"},
            {u"Ünï/cöin.oi"_s, "id: coin\nlocation: hall\n"}};
}

QByteArray packOf(const Files& files)
{
    return *encodePack(worldOf(files)->files());
}

ProgramRun runExport(const QString& world, const QString& target, const QString& path,
                     const QStringList& more = {})
{
    return runProgram(u"worldsheet"_s,
                      QStringList{u"export"_s, world, u"--to"_s, target, u"-o"_s, path} + more);
}

} // namespace

class PackTest : public QObject {
    Q_OBJECT

private slots:
    void theSameWorldGivesTheSameBytes()
    {
        const TempFolder world(smallGame());
        QVERIFY(exportPack(FolderSource(world.path()), world.path(u"out.wsp"_s)));
        for (const char* extra : {"game.si", "Old.SI", "tests/a.walk", ".git/config", "hall/.x.oi",
                                  "dist/runtime/worldsheet-game.txt", "dist/play"})
            world.write(QString::fromLatin1(extra), "x");
        QFile file(world.path(u"game.oi"_s));
        QVERIFY(file.open(QIODevice::Append) &&
                file.setFileTime(QDateTime::fromSecsSinceEpoch(1e9), QFile::FileModificationTime));
        QCOMPARE(*encodePack(FolderSource(world.path())), world.read(u"out.wsp"_s));
        QCOMPARE(filesIn(**openFiles(world.path(u"out.wsp"_s))), smallGame());
    }

    void damageIsNeverMisread()
    {
        const QByteArray whole = packOf(smallGame());
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QVERIFY(!decodePack(whole.left(at)));
            QByteArray changed = whole;
            changed[at] = static_cast<char>(changed[at] ^ 0x10);
            const Result<EditedSource> read = decodePack(changed);
            QVERIFY2(!read || filesIn(*read) == smallGame(), qPrintable(QString::number(at)));
        }
        QVERIFY(decodePack(whole.chopped(30)).error().contains(u"damaged"));
    }

    void entriesCannotLeaveThePack()
    {
        for (const char* name : {"../up.oi", "/root.oi", "a/../../", "C:\\a1.oi", "..\\up.oi"})
            QVERIFY2(decodePack(packOf({{u"12345678"_s, "x"}}).replace("12345678", name))
                         .error()
                         .contains(u"outside"),
                     name);
    }

    void limitsAreKeptWhateverThePackClaims()
    {
        const QByteArray whole = packOf({{u"a.oi"_s, QByteArray(5000, '#')}});
        const auto claiming = [&](quint32 size) {
            QByteArray bytes = whole;
            qToLittleEndian(size, bytes.data() + 22);
            qToLittleEndian(size, bytes.data() + bytes.indexOf("PK\1\2") + 24);
            return decodePack(bytes).error();
        };
        QVERIFY(claiming(2'000'000'000).contains(u"limit"));
        QVERIFY(claiming(10).contains(u"damaged"));
        QVERIFY(decodePack(QByteArray(whole).replace("pack 1", "pack 7")).error().contains(u"newer"));
    }

    void aFolderZippedByHandIsAWorld()
    {
        const QByteArray ours = packOf({{u"top/a.oi"_s, "x"}});
        QCOMPARE(decodePack(ours)->list(), QStringList{u"top/a.oi"_s});
        QCOMPARE(decodePack(QByteArray(ours).replace("Worldsheet", "Some other"))->list(),
                 QStringList{u"a.oi"_s});
    }

    void addOnsAreLaidOverTheWorld()
    {
        const TempFolder game(smallGame());
        const TempFolder more({{u"a/extra/game.oi"_s, "id: sword\nlocation: hall\nimg: art/s.png\n"},
                               {u"a/extra/art/s.png"_s, tilesetPng({1, 1})},
                               {u"extra.wsp"_s, packOf({{u"game.oi"_s, "patch: coin\nname: Penny\n"}})}});
        const auto world = openWorld(game.path(), {more.path(u"a/extra/"_s), more.path(u"extra.wsp"_s)});
        const State state(*world);
        QVERIFY(!hasErrors(state.definition().diagnostics()));
        QCOMPARE(state.get(u"coin"_s, u"name"), u"Penny");
        QCOMPARE(state.file(u"sword"_s, u"img"), u"add-ons/extra/art/s.png");
        QVERIFY(openWorld(game.path(), {more.path(u"lost.wsp"_s)}).error().contains(u"lost.wsp"));

        const QString pack = more.path(u"sword.wsp"_s);
        const ProgramRun alone = runExport(more.path(u"a/extra"_s), u"pack"_s, pack);
        QCOMPARE(alone.status, 1);
        QVERIFY(alone.errors.contains(u"game.oi:2: error:") && !QFileInfo::exists(pack));
        QCOMPARE(runExport(more.path(u"a/extra"_s), u"pack"_s, pack, {u"--add-on-for"_s, game.path()}).status,
                 0);
        QCOMPARE(readPack(pack)->list(), QStringList({u"art/s.png"_s, u"game.oi"_s}));
    }

    void aBundleIsWholeOrAbsent()
    {
        const TempFolder out({{u"mine/notes.txt"_s, "keep"}});
        Bundle bundle{{bundleMarker, {"1"}}, {u"add-ons/README.txt"_s, {"1"}}, {u"runtime/old"_s, {"1"}}};
        const Files before = out.contents();
        const Progress cancel = [](qint64 done, qint64) { return done < 2; };
        QVERIFY(!writeBundle(bundle, out.path(u"mine"_s)));
        QVERIFY(!writeBundle(bundle, out.path(u"game.zip"_s)));
        QVERIFY(!writeBundle(bundle, out.path(u"game"_s), cancel));
        QVERIFY(!writeBundle(bundle, out.path(u"game.tar.gz"_s), cancel));
        QCOMPARE(out.contents(), before);
        QVERIFY(!QFileInfo::exists(out.path(u"game"_s)));

        QVERIFY(writeBundle(bundle, out.path(u"game"_s)));
        out.write(u"game/add-ons/sword.wsp"_s, "theirs");
        bundle.remove(u"runtime/old"_s);
        QVERIFY(writeBundle(bundle, out.path(u"game"_s)));
        QVERIFY(!QFileInfo::exists(out.path(u"game/runtime/old"_s)));
        QCOMPARE(out.read(u"game/add-ons/sword.wsp"_s), "theirs");
    }

    void onlyUnusedIcuTablesAreBlanked()
    {
        const auto library = [](const QByteArray& tables) {
            QByteArray bytes = "code..\xDA\x27........CmnD\1...";
            qToUnaligned<quint16>(20, bytes.data() + 4);
            for (const quint32 word : {3, 28, 55, 37, 57, 46, 59})
                bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
            return bytes + QByteArray("d/coll/a\0d/lang/a\0d/zone/a\0", 27) + tables;
        };
        const QByteArray whole = library("112233 more");
        QCOMPARE(withoutUnusedIcuTables(whole), library(QByteArray("11\0\00033 more", 11)));
        for (qsizetype size = 0; size < whole.indexOf("33 more"); ++size)
            QCOMPARE(withoutUnusedIcuTables(whole.left(size)), whole.left(size));
    }

    void aStandaloneGamePlaysFromAnyPath()
    {
#ifndef Q_OS_LINUX
        QSKIP("A game for Linux is made on Linux.");
#endif
        const TempFolder world(smallGame());
        const TempFolder out;
        const QString game = out.path(u"it's: a $game; é"_s);
        const ProgramRun exported = runExport(world.path(), u"linux"_s, game);
        QVERIFY2(exported.status == 0, qPrintable(exported.errors));
        QVERIFY(readFile(game + u"/README.txt"_s)->startsWith("Tom's $HOME @SLUG@\n"));
        const auto play = [&](const QByteArray& input) {
            return runProgram(game + u"/play"_s, {u"--text"_s}, input);
        };
        QCOMPARE(play("take coin\n").status, 0);
        QVERIFY(play("drop coin\n").output.contains(u"Dropped"));
        QVERIFY(QDir(game).entryList({u"*.si"_s}).isEmpty());
        QCOMPARE(runProgram(game + u"/add-to-menu"_s, {}).status, 0);
        const QString entry =
            qEnvironmentVariable("XDG_DATA_HOME") + u"/applications/worldsheet-toms-home-slug.desktop"_s;
        QVERIFY(readFile(entry).valueOr({}).contains("\nName=Tom's $HOME @SLUG@\n"));
    }
};
WS_TEST(PackTest)

} // namespace ws::test

#include "pack_test.moc"
