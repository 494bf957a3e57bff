#include "player/runtime/test_edits.h"
#include "tests/player/player_fixture.h"
#include "tests/support/test_case.h"

#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QTreeWidget>

namespace ws::test {

class ActingTest : public QObject {
    Q_OBJECT

private slots:
    void theActionKeyDoesWhatItsHintSays()
    {
        PlayerFixture player;
        QCOMPARE(player.map().accessibleDescription(), u"Take the apple"_s);
        player.press(Qt::Key_Space);
        QCOMPARE(player.value(u"apple"_s, u"location"_s), u"player"_s);
        QCOMPARE(player.map().accessibleDescription(), QString());
    }

    void undoDoesNotCoverTheMapWithItsDescription()
    {
        PlayerFixture player;
        player.press(Qt::Key_Space);
        player.press(Qt::Key_U);
        QCOMPARE(player.textOf(u"dialogue"_s), u"Undone."_s);
        player.press(Qt::Key_L);
        QVERIFY(player.textOf(u"dialogue"_s).contains(u"You can see"));
    }

    void theWallAboveAPortalIsPartOfItsDoorway()
    {
        Files files = yardFiles();
        files.insert(u"arch.oi"_s, "id: arch\nbase: portal\nlocation: yard\nx: 6\ny: 6\nto: attic\n");
        PlayerFixture player(files);
        QCOMPARE(player.map().thingAt(player.map().areaOf({1, 5}).center()), Id());
        player.clickTile({6, 5});
        QTRY_COMPARE(player.where(), u"attic"_s);
    }

    void theActionKeyOpensAChestAndThenEmptiesIt()
    {
        Files files = yardFiles();
        files.insert(u"full.oi"_s, "patch: chest\nlocked: no\nx: 3\ny: 2\npatch: apple\nlocation: chest\n");
        PlayerFixture player(files);
        player.press(Qt::Key_Right);
        for (const QString& hint : {u"Open the chest"_s, u"Take the apple"_s}) {
            QTRY_COMPARE(player.map().accessibleDescription(), hint);
            player.press(Qt::Key_Space);
        }
        QCOMPARE(player.value(u"apple"_s, u"location"_s), u"player"_s);
        QCOMPARE(player.map().accessibleDescription(), u"Examine the chest"_s);
    }

    void theMouseAloneUnlocksAndPutsAway()
    {
        PlayerFixture player;
        player.clickTile({1, 1});
        QTRY_COMPARE(player.value(u"key"_s, u"location"_s), u"player"_s);
        player.clickTile({8, 1}, Qt::RightButton);
        QVERIFY(!player.window().play().ticker().isRunning());
        QVERIFY(player.click(u"Unlock the chest with the key"_s));
        QTRY_COMPARE(player.value(u"chest"_s, u"locked"_s), u"no"_s);

        QVERIFY(player.click(u"Things"_s));
        QVERIFY(player.click(u"Coin"_s));
        QVERIFY(player.click(u"Put the coin on the table"_s));
        QTRY_COMPARE(player.value(u"coin"_s, u"location"_s), u"table"_s);
    }

    void whatLiesOnAThingIsClickedWhereItIsDrawn()
    {
        PlayerFixture player;
        player.session().game().move(u"apple"_s, {u"table"_s, u"on"_s});
        player.map().repaint();
        const QRect table = player.map().areaOf({5, 1});
        QCOMPARE(player.map().thingAt(QPointF(table.center().x(), table.bottom())), u"table"_s);
        QTest::mouseClick(&player.map(), Qt::LeftButton, {}, {table.center().x(), table.top() - 1});
        QTRY_COMPARE(player.value(u"apple"_s, u"location"_s), u"player"_s);
    }

    void theInventoryShowsNestingAndWorksByKeys()
    {
        PlayerFixture player;
        player.press(Qt::Key_I);
        QCOMPARE(player.things().mid(0, 5),
                 QStringList({u"Carrying"_s, u" Bag"_s, u"  Coin (in it)"_s, u"Here"_s, u" Apple"_s}));
        QVERIFY(!player.window().findChild<QTreeWidget*>()->currentItem()->icon(0).isNull());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return, Qt::Key_Return})
            player.press(key);
        QTRY_COMPARE(player.things().mid(0, 3), QStringList({u"Carrying"_s, u" Bag"_s, u" Coin"_s}));
        player.press(Qt::Key_Escape);
        QVERIFY(player.things().isEmpty());
        QVERIFY(player.window().play().ticker().isRunning());
    }

    void aNameWithATemplateIsShownFilledIn()
    {
        PlayerFixture player(
            Files{{u"hall.oi"_s, "id: hall\nbase: room\n"
                                 "id: ann\nname: {if self.met}Ann{else}Stranger{end}\nbase: npc\n"
                                 "location: hall\non.talk: speak self Hello.\n"}});
        player.type(u"talk to stranger"_s);
        QVERIFY(player.transcript().contains(u"Stranger: Hello."));
        QCOMPARE(player.textOf(u"dialogue"_s), QString());
        QCOMPARE(player.things().filter(u"Stranger"_s).value(0).trimmed(), u"Stranger"_s);
    }

    void typingAlonePlays()
    {
        PlayerFixture player;
        player.press(Qt::Key_T);
        player.type(u"take apple then talk to mabel"_s);
        player.type(u"1"_s);
        QCOMPARE(player.value(gameId, u"score"_s), u"5"_s);
        QVERIFY(
            player.transcript().contains(u"Mabel: Good day.\nMabel: What will it be?\n› 1\nYou are served."));
        player.press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(player.window().findChild<CommandLine*>()->text(), u"1"_s);
    }

    void theConsoleDoesNotHideThePlayer()
    {
        PlayerFixture player;
        QVERIFY(teleport(player.session().game(), {u"yard"_s, QPoint(4, 6)}));
        player.window().play().skipScene();
        player.press(Qt::Key_T);
        const QWidget* story = player.window().findChild<QWidget*>(u"story"_s);
        QTRY_VERIFY(story->y() > 0 && player.map().areaOf({4, 6}).bottom() < story->y());
    }

    void aRoomShowsItsPictureTextAndLinks()
    {
        PlayerFixture player;
        player.press(Qt::Key_T);
        player.type(u"east"_s);
        QTRY_COMPARE(player.textOf(u"place"_s), u"Attic"_s);
        QVERIFY(player.transcript().contains(u"Dust and <i>rafters</i>."));
        QCOMPARE(player.things().mid(0, 4),
                 QStringList({u"Exits"_s, u" Down – Yard"_s, u"Here"_s, u" Bell"_s}));
        QWidget* story = player.window().findChild<QWidget*>(u"story"_s);
        QTRY_COMPARE(story->grab().toImage().pixelColor(story->width() / 2, 60), QColor(Qt::yellow));
        QVERIFY(player.click(u"Down"_s));
        QCOMPARE(player.where(), u"yard 11 2"_s);
    }

    void aMagicWordIsNotListedButCanBeTyped()
    {
        PlayerFixture player(Files{{u"cave.oi"_s, "id: cave\nbase: room\nexit.up: hill\nexit.xyzzy: hut\n"
                                                  "exit.ladder: hill\ndescription: A Ladder leans here.\n"
                                                  "id: hill\nbase: room\nid: hut\nbase: room\n"}});
        QCOMPARE(player.things().mid(0, 4), QStringList({u"Exits"_s, u" Up"_s, u" Ladder"_s, u"Carrying"_s}));
        player.type(u"xyzzy"_s);
        QCOMPARE(player.where(), u"hut"_s);
    }

    void controlsHaveNamesAndTextStaysText()
    {
        PlayerFixture player;
        player.session().submit(u"talk to mabel"_s);
        player.press(Qt::Key_Escape);
        QVERIFY(player.click(u"Options"_s));
        QCOMPARE(player.window().windowTitle(), u"The <b>Yard</b> & Co"_s);
        for (QWidget* widget : player.window().findChildren<QWidget*>()) {
            if (const auto* label = qobject_cast<QLabel*>(widget); label && !label->text().isEmpty())
                QCOMPARE(label->textFormat(), Qt::PlainText);
            const bool isControl =
                (widget->focusPolicy() & Qt::TabFocus) || qobject_cast<QAbstractButton*>(widget);
            if (isControl && !widget->focusProxy())
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         widget->metaObject()->className());
        }
    }
};

WS_TEST(ActingTest)

} // namespace ws::test

#include "acting_test.moc"
