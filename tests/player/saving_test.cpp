#include "player/runtime/launch.h"
#include "tests/support/test_case.h"
#include "tests/support/yard.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace ws::test {

/// The program as its users start it, and what becomes of their saves.
class SavingTest : public QObject {
    Q_OBJECT

    static ProgramRun play(const QStringList& arguments, const QByteArray& input)
    {
        return runProgram(u"worldsheet-player"_s, arguments + QStringList{u"--text"_s}, input);
    }

    static bool hasApple(const QStringList& arguments)
    {
        return play(arguments, "i\n").output.section(u"carrying"_s, -1).contains(u"apple");
    }

    static QString savesFolder()
    {
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/worldsheet/saves"_s;
    }

    /// Leaves it waiting for input, with the apple taken.
    static void startAndTakeApple(QProcess& process, const QString& world)
    {
        process.start(programPath(u"worldsheet-player"_s), {world, u"--text"_s});
        process.write("take apple\nx apple\n");
        QByteArray output;
        QTRY_VERIFY_WITH_TIMEOUT(output.append(process.readAllStandardOutput()).contains("Crisp"), 30'000);
    }

private slots:
    void init() { QDir(savesFolder()).removeRecursively(); }

    void itResumesAndStartsAgainWithBackups()
    {
        const TempFolder world(yardFiles());
        QCOMPARE(play({world.path()}, "take apple\n").status, 0);
        QVERIFY(hasApple({world.path()}));
        QVERIFY(!hasApple({world.path(), u"--new"_s}));
        QVERIFY(!hasApple({world.path(), u"--new"_s}));
        QVERIFY(hasApple({world.path(), u"--save"_s, world.path(u"game-backup-1.si"_s)}));
        QVERIFY(world.contents().contains(u"game-backup-2.si"_s));
    }

    void aSaveThatCannotBeReadIsNeverOverwritten_data()
    {
        const TempFolder world(yardFiles());
        play({world.path()}, "take apple\n");
        const QByteArray save = world.read(u"game.si"_s);
        QTest::addColumn<QByteArray>("bytes");
        QTest::addRow("cut short") << save.left(save.size() / 2);
        QTest::addRow("zeros") << QByteArray(200, '\0');
        QTest::addRow("another world's") << QByteArray(save).replace("the-yard", "elsewhere");
    }

    void aSaveThatCannotBeReadIsNeverOverwritten()
    {
        QFETCH(const QByteArray, bytes);
        const TempFolder world(yardFiles());
        world.write(u"game.si"_s, bytes);
        const ProgramRun run = play({world.path()}, "take apple\n");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.errors.contains(u"game.si") && run.errors.contains(u"--new"), qPrintable(run.errors));
        QCOMPARE(world.read(u"game.si"_s), bytes);
        QCOMPARE(play({world.path(), u"--new"_s}, {}).status, 0);
        QCOMPARE(world.read(u"game-backup-1.si"_s), bytes);
    }

    void aSecondPlayerIsTurnedAwayAndATerminatedOneSaves()
    {
        const TempFolder world(yardFiles());
        QProcess first;
        startAndTakeApple(first, world.path());
        for (const QStringList& flags : {QStringList(), QStringList{u"--new"_s}}) {
            const ProgramRun second = play(flags + QStringList{world.path()}, {});
            QCOMPARE(second.status, 1);
            QVERIFY(second.errors.contains(u"in use by another player"));
        }
        first.terminate();
        QVERIFY(first.waitForFinished());
        QCOMPARE(first.exitStatus(), QProcess::NormalExit);
        QVERIFY(hasApple({world.path()}));
    }

    void aTerminatedWindowSaves()
    {
        const TempFolder world(yardFiles());
        QProcess window;
        window.start(programPath(u"worldsheet-player"_s), {world.path(), u"--seed"_s, u"77"_s});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(world.path(u".game.si.lock"_s)), 30'000);
        window.terminate();
        QVERIFY(window.waitForFinished());
        QCOMPARE(window.exitCode(), 0);
        QVERIFY(world.read(u"game.si"_s).contains("ws.seed: 77"));
    }

    void aStaleLockBlocksNobody()
    {
        const TempFolder world(yardFiles());
        QProcess killed;
        startAndTakeApple(killed, world.path());
        killed.kill();
        QVERIFY(killed.waitForFinished());
        QCOMPARE(play({world.path()}, {}).status, 0);
        // As one killed while it made the lock leaves it, and one from another computer.
        for (const QByteArray& lock : {QByteArray(), QByteArray("1\nworldsheet-player\nelsewhere\n")}) {
            world.write(u".game.si.lock"_s, lock);
            QCOMPARE(play({world.path()}, {}).status, 0);
        }
    }

    void aWorldThatIsDeletedInPlayLosesNoProgress()
    {
        const TempFolder world(yardFiles());
        QProcess player;
        startAndTakeApple(player, world.path());
        QVERIFY(QDir(world.path()).removeRecursively());
        player.closeWriteChannel();
        QVERIFY(player.waitForFinished());
        QCOMPARE(player.exitCode(), 1);
        QVERIFY(player.readAllStandardError().contains("is gone"));
        QVERIFY(!QFileInfo::exists(world.path()));

        const Files files = yardFiles();
        for (auto file = files.begin(); file != files.end(); ++file)
            world.write(file.key(), *file);
        QVERIFY(hasApple({world.path()}));
    }

    void aFullDiskLeavesTheOldSaveWhole()
    {
#ifndef Q_OS_UNIX
        QSKIP("Needs ulimit.");
#endif
        const TempFolder world(yardFiles());
        play({world.path()}, "take apple\n");
        const Files before = world.contents();
        QProcess player;
        player.start(u"sh"_s, {u"-c"_s, uR"(ulimit -f 0; echo drop apple | "$0" "$1" --text)"_s,
                               programPath(u"worldsheet-player"_s), world.path()});
        QVERIFY(player.waitForFinished());
        QCOMPARE(player.exitCode(), 1);
        QVERIFY(player.readAllStandardError().contains("could not be saved"));
        QCOMPARE(world.contents(), before);
    }

    void aReadOnlyWorldSavesInTheDataFolder()
    {
        const TempFolder world(yardFiles());
        play({world.path()}, "take apple\n");
        const QFile::Permissions usual = QFile::permissions(world.path());
        const auto restore = qScopeGuard([&] { QFile::setPermissions(world.path(), usual); });
        QFile::setPermissions(world.path(), QFile::ReadOwner | QFile::ExeOwner);
        if (QFileInfo(world.path()).isWritable())
            QSKIP("This user may write anywhere.");
        const Files before = world.contents();
        QVERIFY(hasApple({world.path()}));
        QCOMPARE(play({world.path()}, "drop apple\n").status, 0);
        QVERIFY(!hasApple({world.path()}));
        QCOMPARE(world.contents(), before);
    }

    void aSaveThatIsALinkIsNotFollowed()
    {
        const TempFolder world(yardFiles());
        const TempFolder elsewhere({{u"diary"_s, "dear diary"}});
        QVERIFY(QFile::link(elsewhere.path(u"diary"_s), world.path(u"game.si"_s)));
        QCOMPARE(play({world.path(), u"--new"_s}, "take apple\n").status, 0);
        QVERIFY(hasApple({world.path()}));
        QCOMPARE(elsewhere.read(u"diary"_s), "dear diary");
    }

    void aPackIsFoundTakesAddOnsAndSavesInTheDataFolder()
    {
        const TempFolder world(yardFiles());
        const TempFolder game;
        const QString pack = game.path(u"yard.wsp"_s);
        QCOMPARE(runProgram(u"worldsheet"_s, {u"export"_s, world.path(), u"--to"_s, u"pack"_s, u"-o"_s, pack})
                     .status,
                 0);
        const Launch found = withWorldFound({}, game.path());
        QCOMPARE(found.world, pack);
        QVERIFY(found.onTitleScreen);
        QVERIFY(!withWorldFound({.world = pack}, game.path()).onTitleScreen);

        QCOMPARE(play({pack}, "take apple\n").status, 0);
        QCOMPARE(game.contents().keys(), QStringList{u"yard.wsp"_s});
        game.write(u"add-ons/fruit/pear.oi"_s, "location: player\n");
        const TempFolder plums({{u"plum.oi"_s, "location: player\n"}});
        const QString carried =
            play({pack, u"--add-on"_s, plums.path()}, "i\n").output.section(u"carrying"_s, -1);
        QVERIFY2(carried.contains(u"apple") && carried.contains(u"pear") && carried.contains(u"plum"),
                 qPrintable(carried));
    }

    void whatAnUpdateChangedIsTold()
    {
        const TempFolder world(yardFiles());
        world.write(u"pear.oi"_s, "location: yard\nx: 2\ny: 1\n");
        QCOMPARE(play({world.path()}, "take pear\n").errors, QString());
        QVERIFY(QFile::remove(world.path(u"pear.oi"_s)));
        const ProgramRun run = play({world.path()}, {});
        QCOMPARE(run.status, 0);
        QVERIFY2(run.errors.contains(u"has changed") && run.errors.contains(u"pear"), qPrintable(run.errors));

        world.write(u"pear.oi"_s, "location: yard\n");
        QVERIFY(play({world.path()}, "i\n").output.section(u"carrying"_s, -1).contains(u"pear"));
    }

    void wrongUsageAndMissingWorldsHaveTheirStatus()
    {
        const TempFolder world(yardFiles());
        QCOMPARE(runProgram(u"worldsheet-player"_s, {u"--help"_s}).status, 0);
        QVERIFY(runProgram(u"worldsheet-player"_s, {u"--version"_s})
                    .output.contains(QStringLiteral(WORLDSHEET_VERSION)));
        QCOMPARE(play({world.path(), u"--seed"_s, u"many"_s}, {}).status, 2);
        QCOMPARE(play({world.path(), u"--fly"_s}, {}).status, 2);
        QCOMPARE(play({world.path(), world.path()}, {}).status, 2);
        QCOMPARE(play({world.path(u"nowhere"_s)}, {}).status, 1);
        QCOMPARE(play({world.path(), u"--add-on"_s, world.path(u"nowhere"_s)}, {}).status, 1);
        QCOMPARE(runProgram(u"worldsheet-player"_s, {world.path(u"nowhere"_s)}).status, 1);
    }
};

WS_TEST(SavingTest)

} // namespace ws::test

#include "saving_test.moc"
