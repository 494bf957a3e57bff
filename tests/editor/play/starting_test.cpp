#include "editor/document/edit.h"
#include "editor/playtest/start_dialog.h"
#include "tests/editor/play/play_fixture.h"
#include "tests/support/test_case.h"

#include <QDir>
#include <QMessageBox>
#include <QProcess>
#include <QTimeEdit>

namespace ws::test {

class StartingTest : public QObject {
    Q_OBJECT

private slots:
    void f5PlaysWhatIsOnScreenAndLeavesTheSaveAlone()
    {
        Files files = yardFiles();
        files[u"game.si"_s] = "the author's own save";
        PlayFixture editor(files);
        Edit edit(editor.document(), u"Move"_s);
        edit.setPlacement(u"player"_s, {u"cellar"_s, {}, QPoint(2, 3)});
        edit.commit();
        editor.press(Qt::Key_F5);
        WS_SOON_EQUAL(editor.where(), u"cellar 2 3"_s);

        editor.press(Qt::SHIFT | Qt::Key_F5);
        QVERIFY(!editor.test().isRunning());
        QCOMPARE(editor.where(), QString());
        QVERIFY(editor.document().isModified());
        QCOMPARE(editor.folder().contents(), files);
    }

    void f4KeepsTheGameAndF5StartsOverInTheSamePlayer()
    {
        PlayFixture editor;
        editor.play({u"take apple"_s});
        const qint64 process = editor.test().processId();
        QCOMPARE(editor.inPlay(u"apple"_s, u"location"_s), u"player"_s);
        QVERIFY(editor.command(u"Back to the Game"_s)->isEnabled());
        editor.press(Qt::Key_F4);
        editor.test().send(link::Teleport{{u"yard"_s, QPoint(1, 1)}});
        WS_SOON_EQUAL(editor.where(), u"yard 1 1"_s);
        QCOMPARE(editor.inPlay(u"apple"_s, u"location"_s), u"player"_s);
        editor.press(Qt::Key_F5);
        WS_SOON_EQUAL(editor.inPlay(u"apple"_s, u"location"_s), u"yard"_s);
        QCOMPARE(editor.test().processId(), process);
    }

    void playFromHereTakesATileAnHourAndThings()
    {
        PlayFixture editor;
        editor.navigator().select({u"apple"_s});
        editor.press(Qt::CTRL | Qt::Key_F5);
        auto* dialog = editor.find<StartDialog>();
        QVERIFY(dialog);
        dialog->findChild<QTimeEdit*>()->setTime({22, 30});
        typeInto(dialog->findChild<QWidget*>(u"thingInHand"_s), u"key"_s);
        QVERIFY(dialog->isVisible());
        clickButton(*dialog, u"Play"_s);
        WS_SOON_EQUAL(editor.where(), u"yard 3 2"_s);
        QCOMPARE(editor.inPlay(u"key"_s, u"location"_s), u"player"_s);
        QVERIFY(editor.inPlay(gameId, u"time"_s).startsWith(u"22:"));
        QVERIFY(!editor.document().isModified());
    }

    void aCrashIsToldAndTheNextPlayWorks()
    {
#ifndef Q_OS_UNIX
        QSKIP("Needs kill.");
#endif
        PlayFixture editor;
        editor.play();
        QProcess::execute(u"sh"_s, {u"-c"_s, u"kill -KILL %1"_s.arg(editor.test().processId())});
        WS_SOON(editor.find<QMessageBox>());
        QVERIFY(editor.find<QMessageBox>()->text().contains(u"stopped unexpectedly"));
        editor.find<QMessageBox>()->close();
        QVERIFY(!editor.test().isRunning());
        editor.press(Qt::Key_F5);
        WS_SOON_EQUAL(editor.where(), u"yard 2 2"_s);
    }

    void onlyThisUserMayOpenTheSocketAndOnlyOnce()
    {
#ifndef Q_OS_UNIX
        QSKIP("The socket is a file only on Unix.");
#endif
        PlayFixture editor;
        const TempFolder temporary;
        const QByteArray usual = QDir::tempPath().toLocal8Bit();
        const auto restore = qScopeGuard([&] { qputenv("TMPDIR", usual); });
        qputenv("TMPDIR", temporary.path().toLocal8Bit());
        const auto sockets = [&] { return QDir(temporary.path()).entryInfoList(QDir::System); };
        editor.test().play({});
        QCOMPARE(sockets().size(), 1);
        QVERIFY(!(sockets().first().permissions() &
                  (QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther)));
        WS_SOON(editor.test().state());
        QVERIFY(sockets().isEmpty());
        editor.test().stop();
        QVERIFY(QDir(temporary.path()).isEmpty());
    }
};

WS_TEST(StartingTest)

} // namespace ws::test

#include "starting_test.moc"
