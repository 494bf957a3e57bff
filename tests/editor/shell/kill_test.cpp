#include "editor/document/recovery.h"
#include "tests/editor/shell/shell_fixture.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

namespace ws::test {

/// The editors that are killed are this program again, in a process of their own: see victim().
class KillTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;
    static constexpr int sheetCount = 150;

    static QString pathOf(int sheet) { return u"things/%1.oi"_s.arg(1000 + sheet); }

    static Files edition(int number)
    {
        Files files;
        const QByteArray line = u"edition %1 "_s.arg(number).toUtf8();
        for (int sheet = 0; sheet < sheetCount; ++sheet)
            files.insert(pathOf(sheet), "text: " + line.repeated(100 + sheet) + '\n');
        return files;
    }

    /// Has it change every file to that edition, and then save or not.
    static void startVictim(QProcess& process, const TempFolder& world, int number, bool saves)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        const QStringList orders{world.path(), qEnvironmentVariable("XDG_DATA_HOME"), QString::number(number),
                                 yesNo(saves)};
        environment.insert(u"WORLDSHEET_VICTIM"_s, orders.join(u'\n'));
        // It cannot clear its own temporary folder away.
        environment.insert(u"TMPDIR"_s, orders[1]);
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationFilePath(), {u"kill_test"_s, u"victim"_s});
    }

    static void kill(QProcess& process)
    {
        process.kill();
        QVERIFY(process.waitForFinished(patience));
    }

private slots:
    void victim()
    {
        const QStringList orders = qEnvironmentVariable("WORLDSHEET_VICTIM").split(u'\n');
        if (orders.size() != 4)
            QSKIP("The other tests start this one.");
        qputenv("XDG_DATA_HOME", orders[1].toLocal8Bit());
        MainWindow window(std::move(*Document::open(orders[0])));
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window, patience));
        Edit edit(window.document(), u"Rewrite"_s);
        const Files files = edition(orders[2].toInt());
        for (const auto& [path, bytes] : files.asKeyValueRange())
            edit.setBytes(path, bytes);
        edit.commit();
        if (isYes(orders[3]))
            QTest::keySequence(&window, QKeySequence::Save);
        QTest::qWait(patience);
    }

    void unsavedWorkIsOfferedAfterAKill()
    {
        const TempFolder world(edition(0));
        const QDir copies(recoveryFolderOf(QDir(world.path()).canonicalPath()));
        QProcess process;
        startVictim(process, world, 1, false);
        QTRY_VERIFY_WITH_TIMEOUT(!copies.entryList({u"*.changes"_s}, QDir::Files).isEmpty(), patience);
        kill(process);
        QCOMPARE(world.contents(), edition(0));

        for (const QString& button : {u"Ask Next Time"_s, u"Recover"_s}) {
            const NextMessage offer(button);
            MainWindow window(documentIn(world));
            QTRY_VERIFY_WITH_TIMEOUT(offer.text.contains(u"Recover them?"), patience);
            QCOMPARE(filesOf(window.document()), edition(button == u"Recover" ? 1 : 0));
            window.document().undoStack().undo();
            QCOMPARE(filesOf(window.document()), edition(0));
        }
        QVERIFY(!QFileInfo::exists(copies.path()));
    }

    /// scripts/faults/editor-kills asks for more rounds.
    void aKillWhileSavingLosesNothing()
    {
        const int rounds = qMax(2, qEnvironmentVariableIntValue("WORLDSHEET_KILLS"));
        const TempFolder world(edition(0));
        QRandomGenerator dice(1);
        int halfSaved = 0;
        int strayFiles = 0;
        for (int round = 1; round <= rounds; ++round) {
            const Files before = edition(round - 1);
            const Files after = edition(round);
            const QString awaited = pathOf(dice.bounded(sheetCount - 10));
            QProcess process;
            startVictim(process, world, round, true);
            for (const QDeadlineTimer deadline(patience); world.read(awaited) == before[awaited];) {
                QVERIFY(!deadline.hasExpired());
                QThread::usleep(200);
            }
            kill(process);

            Files found = world.contents();
            for (const QString& path : found.keys()) {
                // The new file on its way to its name. Nothing takes it for a sheet.
                if (!hasExtension(path, u".oi") && QFile::remove(world.path(path)))
                    strayFiles += static_cast<int>(found.remove(path));
                else
                    QVERIFY2(found[path] == before[path] || found[path] == after[path], qPrintable(path));
            }
            QCOMPARE(found.keys(), after.keys());
            halfSaved += found != after;

            const auto document = documentIn(world);
            Recovery recovery(*document);
            QVERIFY(!recovery.isOpenElsewhere());
            if (const std::optional<AbandonedWork> work = recovery.findAbandoned()) {
                QCOMPARE(work->changedSince, QStringList());
                recovery.restore(*work);
            }
            QVERIFY(document->save());
            QCOMPARE(world.contents(), after);
        }
        qInfo("%d kills while saving %d files: %d left a save half done, %d a temporary file; every file "
              "was whole and every edit came back.",
              rounds, sheetCount, halfSaved, strayFiles);
    }
};
WS_TEST(KillTest)

} // namespace ws::test

#include "kill_test.moc"
