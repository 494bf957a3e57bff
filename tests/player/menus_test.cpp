#include "tests/player/player_fixture.h"
#include "tests/support/test_case.h"

#include <QDir>
#include <QLabel>

namespace ws::test {

class MenusTest : public QObject {
    Q_OBJECT

private slots:
    void theTitleScreenOffersToContinueOnlyASave()
    {
        Files files;
        {
            PlayerFixture first(yardFiles(), PlayerFixture::Opening::TitleScreen);
            QCOMPARE(first.textOf(u"menu"_s),
                     u"The <b>Yard</b> & Co\nby A. Writer\nNew game\nOptions\nKeys\nQuit"_s);
            first.press(Qt::Key_Return);
            first.press(Qt::Key_Space);
            QVERIFY(first.window().close());
            files = first.folder().contents();
        }
        PlayerFixture player(files, PlayerFixture::Opening::TitleScreen);
        QVERIFY(player.click(u"Continue"_s));
        QCOMPARE(player.value(u"apple"_s, u"location"_s), u"player"_s);

        player.press(Qt::Key_Escape);
        QVERIFY(player.click(u"Title screen"_s) && player.click(u"New game"_s) &&
                player.click(u"Start a new game"_s));
        QCOMPARE(player.value(u"apple"_s, u"location"_s), u"yard"_s);
        QVERIFY(player.folder().read(u"game-backup-1.si"_s).contains("apple"));
    }

    void leavingTheTitleScreenWritesNothing()
    {
        PlayerFixture player(yardFiles(), PlayerFixture::Opening::TitleScreen);
        QVERIFY(player.click(u"Quit"_s));
        QVERIFY(!player.window().isVisible());
        QCOMPARE(player.folder().contents(), yardFiles());
    }

    void namedSavesStandBesideTheAutomaticOne()
    {
        PlayerFixture player;
        const auto saveAs = [&](const QString& name) {
            player.press(Qt::Key_Escape);
            QVERIFY(player.click(u"Save"_s));
            player.type(name);
        };
        saveAs(u"../a 100% <start>"_s);
        player.press(Qt::Key_Space);
        saveAs(u"../a 100% <start>"_s);
        QVERIFY(player.textOf(u"menu"_s).startsWith(u"Replace this save?"));
        for (int page = 0; page < 2; ++page)
            player.press(Qt::Key_Escape);
        QCOMPARE(player.keyTarget()->accessibleName(), u"Save"_s);
        QVERIFY(player.click(u"Load"_s) && player.click(u"../a 100% <start>"_s));
        QCOMPARE(player.value(u"apple"_s, u"location"_s), u"yard"_s);
        QCOMPARE(player.session().store().savedSlots().size(), 1U);
    }

    void optionsApplyAtOnceAndAreRemembered()
    {
        PlayerFixture player;
        const auto textHeight = [&] {
            return player.window().findChild<QLabel*>(u"place"_s)->fontMetrics().height();
        };
        const int usualHeight = textHeight();
        player.press(Qt::Key_Escape);
        QVERIFY(player.click(u"Options"_s));
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Down, Qt::Key_End, Qt::Key_Down,
                                  Qt::Key_Down, Qt::Key_Return})
            player.press(key);
        QVERIFY(textHeight() > usualHeight * 3 / 2);
        QVERIFY(player.window().isFullScreen());
        const Preferences stored = Preferences::load();
        QCOMPARE(stored.musicVolume, Preferences().musicVolume - 10);
        QCOMPARE(stored.textSize, Preferences::largestText);
        QVERIFY(stored.fullScreen);
        player.press(Qt::Key_F11);
        QVERIFY(!player.window().isFullScreen());
        player.press(Qt::Key_Escape);
        QCOMPARE(player.keyTarget()->accessibleName(), u"Options"_s);
    }

    void anEndingIsShownAndCanBeTakenBack()
    {
        PlayerFixture player;
        player.session().submit(u"east"_s);
        player.session().submit(u"pull bell"_s);
        QTRY_VERIFY(player.textOf(u"menu"_s).contains(u"The bell rings out."));
        QVERIFY(player.textOf(u"heading"_s).contains(u"won"));
        QVERIFY(player.click(u"Go back"_s));
        QVERIFY(!player.session().game().hasEnded());
        QCOMPARE(player.where(), u"attic"_s);
        QVERIFY(player.window().menuScreen().isHidden());
    }

    void aSaveThatAnUpdateHasChangedGoesOnAndSaysHow()
    {
        Files files;
        {
            PlayerFixture before;
            QVERIFY(before.window().close());
            files = before.folder().contents();
        }
        files[u"rock.oi"_s] = "base: scenery\nlocation: yard\nx: 2\ny: 2\n";
        PlayerFixture player(files);
        QVERIFY(player.where() != u"yard 2 2");
        QVERIFY(player.window().play().notice().text().contains(u"is blocked now"));
        player.press(Qt::Key_Escape);
        QCOMPARE(player.window().play().notice().text(), QString());
    }

    void aDamagedSaveIsExplainedAndLeftAlone()
    {
        Files files = yardFiles();
        files[u"game.si"_s] = "\xff\x01 not a save";
        PlayerFixture player(files);
        QVERIFY(player.textOf(u"menu"_s).contains(u"game.si"));
        QVERIFY(player.click(u"Play a new game without saving"_s));
        player.press(Qt::Key_Space);
        player.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(player.window().play().notice().text().contains(u"without its automatic save"));
        QVERIFY(player.window().close());
        QCOMPARE(player.folder().contents(), files);
    }

    void aWindowThatCannotSaveSaysSoBeforeItCloses()
    {
        PlayerFixture player;
        QVERIFY(QDir(player.folder().path()).removeRecursively());
        QVERIFY(!player.window().close());
        QVERIFY(player.textOf(u"menu"_s).contains(u"is gone"));
        QVERIFY(player.click(u"Quit all the same"_s));
        QVERIFY(!player.window().isVisible());
        QVERIFY(!player.window().wentWell());
    }
};

WS_TEST(MenusTest)

} // namespace ws::test

#include "menus_test.moc"
