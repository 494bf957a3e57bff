#include "core/save/save.h"
#include "tests/editor/play/desktop.h"
#include "tests/editor/play/play_fixture.h"
#include "tests/support/pictures.h"
#include "tests/support/test_case.h"

#include <QDirIterator>

namespace ws::test {

/// The editor and the player as their users run them, each a process with a window.
class TwoProgramsTest : public QObject {
    Q_OBJECT

    static bool shows(const QImage& picture, QColor color)
    {
        for (int y = 0; y < picture.height(); y += 8) {
            for (int x = 0; x < picture.width(); x += 8) {
                if (picture.pixelColor(x, y) == color)
                    return true;
            }
        }
        return false;
    }

    /// Has the player write its temporary save, and takes that away to read it.
    static SaveData savedNow(const Desktop& desktop)
    {
        desktop.press(u"ctrl+s"_s);
        QDirIterator saves(desktop.temporary().path(), {u"game.si"_s}, QDir::Files,
                           QDirIterator::Subdirectories);
        if (!saves.hasNext())
            return {};
        const QString path = saves.next();
        const Result<SaveData> saved = decodeSave(
            path, desktop.temporary().read(QDir(desktop.temporary().path()).relativeFilePath(path)));
        QFile::remove(path);
        return saved.valueOr({});
    }

private slots:
    void initTestCase()
    {
        if (!Desktop::isPossible())
            QSKIP("Needs a virtual display; scripts/setup --tools installs one.");
    }

    void anEditShowsInTheRunningGameWithTheInventoryIntact()
    {
        constexpr QColor pink(255, 128, 192);
        Files files = yardFiles();
        files[u"extra.oi"_s] = "patch: key\n";
        files[u"pink.png"_s] = plainPng({16, 16}, pink.rgb());
        const TempFolder world(files);
        Desktop desktop;
        desktop.start(u"worldsheet-editor"_s, {world.path()});
        QVERIFY(desktop.activate(u"Yard.*Worldsheet"_s));
        desktop.press(u"F5"_s);
        QVERIFY(desktop.activate(u"play-test"_s));
        WS_SOON(shows(desktop.picture(), yardGrass));
        desktop.press(u"space"_s);
        WS_SOON(savedNow(desktop)[u"apple"_s][u"location"_s] == u"player");
        QVERIFY(!shows(desktop.picture(), pink));

        QVERIFY(desktop.activate(u"Yard.*Worldsheet"_s));
        desktop.press(u"ctrl+shift+o"_s);
        QVERIFY(desktop.activate(u"Open as Text"_s));
        desktop.type(u"extra"_s);
        desktop.press(u"Return"_s);
        QVERIFY(desktop.activate(u"Yard.*Worldsheet"_s));
        desktop.press(u"ctrl+End"_s);
        desktop.type(u"img: pink.png"_s);

        QVERIFY(desktop.activate(u"play-test"_s));
        WS_SOON(shows(desktop.picture(), pink));
        savedNow(desktop);
        WS_SOON(savedNow(desktop)[u"apple"_s][u"location"_s] == u"player");
        QCOMPARE(world.contents(), files);
    }
};

WS_TEST(TwoProgramsTest)

} // namespace ws::test

#include "two_programs_test.moc"
