#include "tests/player/player_fixture.h"
#include "tests/support/test_case.h"

#include <QApplication>
#include <QRandomGenerator>

namespace ws::test {

/// WORLDSHEET_MONKEY_SEEDS asks for more runs than the usual few.
class PlayerMonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomKeysAndClicksLoseNothing_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(3, qEnvironmentVariableIntValue("WORLDSHEET_MONKEY_SEEDS"));
             ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void randomKeysAndClicksLoseNothing()
    {
        QFETCH(const int, seed);
        TempFolder sample;
        sample.copyFrom(sourcePath(u"sample-world"_s));
        const Files files = seed % 3 == 0 ? sample.contents() : yardFiles();
        PlayerFixture player(files);
        QRandomGenerator random(seed);
        for (int event = 0; event < 300; ++event) {
            // Quit is one of the entries that it may hit.
            player.window().show();
            act(player, random);
            QCoreApplication::processEvents();
        }
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        QVERIFY(player.window().close());

        Files after = player.folder().contents();
        after.removeIf([](const Files::iterator& file) { return file.key().endsWith(u".si"); });
        QCOMPARE(after, files);
        const Result<SaveData> saved = decodeSave(u"game.si"_s, player.folder().read(u"game.si"_s));
        QVERIFY2(saved, qPrintable(saved.error()));
        QCOMPARE(*saved, saveDataOf(player.session().world(), player.session().game().overlayToSave()));
    }

private:
    static void act(PlayerFixture& player, QRandomGenerator& random)
    {
        static constexpr Qt::Key keys[] = {
            Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Down,   Qt::Key_Left, Qt::Key_Right, Qt::Key_Space,
            Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,  Qt::Key_Q,     Qt::Key_I,
            Qt::Key_L,      Qt::Key_U,      Qt::Key_T,      Qt::Key_1,    Qt::Key_2,     Qt::Key_Plus,
            Qt::Key_Minus,  Qt::Key_F1,     Qt::Key_PageUp};
        static const QStringList lines = {
            u"east"_s,          u"down"_s,     u"pull bell"_s,   u"talk to mabel"_s,
            u"take all"_s,      u"drop all"_s, u"enter hatch"_s, u"go to ollerton"_s,
            u"talk to mayor"_s, u"restart"_s,  u"save"_s};
        const int kind = random.bounded(20);
        if (kind < 11) {
            player.press(keys[random.bounded(int(std::size(keys)))]);
        } else if (kind < 14) {
            if (player.window().menuScreen().isHidden() && !QApplication::activePopupWidget()) {
                player.press(Qt::Key_Slash);
                player.window().findChild<CommandLine*>()->clear();
                player.type(lines[random.bounded(lines.size())]);
            }
        } else if (kind < 19) {
            QWidget* top =
                QApplication::activePopupWidget() ? QApplication::activePopupWidget() : &player.window();
            const QPoint at(random.bounded(top->width()), random.bounded(top->height()));
            QWidget* under = top->childAt(at) ? top->childAt(at) : top;
            QTest::mouseClick(under, kind == 18 ? Qt::RightButton : Qt::LeftButton, {},
                              under->mapFrom(top, at));
        } else {
            player.window().resize(random.bounded(560, 900), random.bounded(400, 700));
        }
    }
};

WS_TEST(PlayerMonkeyTest)

} // namespace ws::test

#include "monkey_test.moc"
