#include "tests/editor/shell/shell_fixture.h"

#include <QDir>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace ws::test {

/// What the editor does when other programs, or the disk, get in its way.
class OutsideTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static void renameApple(ShellFixture& editor)
    {
        editor.select(u"apple"_s);
        editor.fill(u"name"_s, u"my apple"_s);
    }

private slots:
    void changesReloadAsAStep()
    {
        ShellFixture editor;
        QFile inPlace(editor.folder().path(u"apple.oi"_s));
        QVERIFY(inPlace.open(QIODevice::ReadWrite));
        inPlace.write(houseFiles().value(u"apple.oi"_s).replace("red", "big"));
        inPlace.close();
        editor.folder().write(u"chest.oi"_s, "name: by rename\n");
        editor.folder().write(u"new/deep/pear.oi"_s, "location: hall\n");
        QVERIFY(QFile::remove(editor.folder().path(u"miller.oi"_s)));

        QTRY_COMPARE_WITH_TIMEOUT(filesOf(editor.document()), editor.folder().contents(), patience);
        QCOMPARE(editor.tree().indexOf(u"apple"_s).data().toString(), u"big apple");
        QVERIFY(editor.tree().indexOf(u"pear"_s).isValid());
        QVERIFY(!editor.window().isWindowModified());
        editor.document().undoStack().setIndex(0);
        QCOMPARE(filesOf(editor.document()), houseFiles());
        QVERIFY(editor.window().isWindowModified());
    }

    void aClashAsksAndLosesNeitherSide()
    {
        ShellFixture editor;
        renameApple(editor);
        const NextMessage question(u"Take Theirs"_s);
        editor.folder().write(u"apple.oi"_s, "name: their apple\n");
        QTRY_COMPARE_WITH_TIMEOUT(editor.value(u"apple"_s, u"name"_s), u"their apple", patience);
        QVERIFY(question.text.contains(u"apple.oi"));
        editor.press(QKeySequence::Undo);
        QCOMPARE(editor.value(u"apple"_s, u"name"_s), u"my apple");
    }

    void savingAsksAboutWhatItWouldReplace()
    {
        ShellFixture editor;
        renameApple(editor);
        editor.folder().write(u"apple.oi"_s, "name: their apple\n");
        QVERIFY(editor.answer(QKeySequence::Save, u"Keep Mine"_s).contains(u"apple.oi"));
        QVERIFY(editor.folder().read(u"apple.oi"_s).contains("my apple"));
    }

    void aDeletedWorldIsSavedBack()
    {
        ShellFixture editor;
        renameApple(editor);
        QCOMPARE(editor.problems(), QStringList());
        const Files before = filesOf(editor.document());
        const NextMessage notice(u"OK"_s);
        QVERIFY(QDir(editor.folder().path()).removeRecursively());
        QTRY_VERIFY_WITH_TIMEOUT(notice.text.contains(u"gone"), patience);
        editor.press(QKeySequence::Save);
        QCOMPARE(editor.folder().contents(), before);
    }

    void aSecondEditorIsToldAndFollows()
    {
        ShellFixture editor;
        const NextMessage notice(u"OK"_s);
        MainWindow second(documentIn(editor.folder()));
        QTRY_VERIFY_WITH_TIMEOUT(notice.text.contains(u"another editor"), patience);
        editor.activate();
        renameApple(editor);
        editor.press(QKeySequence::Save);
        QTRY_COMPARE_WITH_TIMEOUT(second.document().definition().value(u"apple"_s, u"name"), u"my apple",
                                  patience);
    }

#ifdef Q_OS_UNIX
    void aFullDiskIsToldAndLosesNothing()
    {
        ShellFixture editor;
        renameApple(editor);
        QString message;
        {
            // Writing past this limit fails part of the way, as on a full disk.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tiny{10, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tiny);
            const auto lift = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            message = editor.answer(QKeySequence::Save, u"OK"_s);
            bool isClosedByEscape = false;
            const NextDialog again([&](QWidget& box) {
                QTest::keyClick(&box, Qt::Key_Escape);
                isClosedByEscape = !box.isVisible();
                box.hide();
            });
            editor.press(QKeySequence::Save);
            QVERIFY(isClosedByEscape);
        }
        QVERIFY2(message.contains(u"could not be saved") && message.contains(u"apple.oi"),
                 qPrintable(message));
        QCOMPARE(editor.folder().contents(), houseFiles());
        editor.press(QKeySequence::Save);
        QVERIFY(editor.folder().read(u"apple.oi"_s).contains("my apple"));
    }
#endif

    void aReadOnlyFolderIsToldAndLosesNothing()
    {
        ShellFixture editor;
        renameApple(editor);
        const QString folder = editor.folder().path();
        const QFile::Permissions usual = QFile::permissions(folder);
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner);
        const auto lift = qScopeGuard([&] { QFile::setPermissions(folder, usual); });
        if (QFileInfo(folder).isWritable())
            QSKIP("This user can write anywhere.");
        QVERIFY(editor.answer(QKeySequence::Save, u"OK"_s).contains(u"apple.oi"));
        QVERIFY(editor.window().isWindowModified());
        QCOMPARE(editor.folder().contents(), houseFiles());
    }

    void closingAsks_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<bool>("closes");
        QTest::addColumn<bool>("saves");
        QTest::newRow("cancel") << "Cancel" << false << false;
        QTest::newRow("discard") << "Discard Changes" << true << false;
        QTest::newRow("save") << "Save" << true << true;
    }

    void closingAsks()
    {
        QFETCH(QString, button);
        ShellFixture editor;
        renameApple(editor);
        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_Q, button).contains(u"apple.oi"));
        QTEST(editor.window().isHidden(), "closes");
        QTEST(editor.folder().contents() != houseFiles(), "saves");
    }
};
WS_TEST(OutsideTest)

} // namespace ws::test

#include "outside_test.moc"
