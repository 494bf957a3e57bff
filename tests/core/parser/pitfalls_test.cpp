#include "tests/core/parser/house.h"
#include "tests/support/test_case.h"

namespace ws::test {

class PitfallsTest : public QObject {
    Q_OBJECT

private slots:
    void refusesAMoveIntoADescendant_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        const QByteArrayList ways = {"put X in Y", "put X on Y", "tie X to Y", "bolt X to Y"};
        for (const QByteArray& first : ways) {
            for (const QByteArray& second : ways)
                QTest::newRow(first + ", " + second) << first << second;
        }
    }

    void refusesAMoveIntoADescendant()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        Playing play =
            inHouse("id: raft\nlocation: hall\nholds: in, on\ntieable: yes\ntool: spanner\n"
                    "id: coffin\nbase: raft\nname: coffin\nlocation: hall\nid: spanner\nlocation: player");
        play.type(first.replace("X", "raft").replace("Y", "coffin"));
        QCOMPARE(play["raft.location"], "coffin");
        play.type(second.replace("X", "coffin").replace("Y", "raft"));
        QCOMPARE(play["raft.location"], "coffin");
        QCOMPARE(play.game.state().placeOf(u"coffin"_s), "hall");
    }

    void tellsEachChangeOfLight()
    {
        Playing play = inHouse();
        play.type("take lamp and bag; switch on lamp; put lamp in bag; d");
        QCOMPARE(play.type("close bag"), "You close the bag.\nIt is now too dark to see.");
        QVERIFY(play.type("take coal").contains(u"too dark"));
        QVERIFY(play.type("open bag").contains(u"Cellar\nYou can see a coal"));
        QVERIFY(play.type("switch off lamp").endsWith(u"It is now too dark to see."));
    }

    void letsLightThroughGlass()
    {
        Playing play = inHouse();
        play.type(
            "take lamp; switch it on; e; open jar; put lamp in jar; close jar; take jar; w; d; take coal");
        QCOMPARE(play.where("coal"), "player carried");
    }

    void makesAnImplicitActionTheRealOne()
    {
        Playing play = inHouse("patch: hat\non.take:\n  say It is nailed down.\n  stop\n"
                               "patch: red\nafter.take: add game.score 1\npatch: door\non.open: stop");
        QCOMPARE(play.type("put hat in bag"), "(first taking the hat)\nIt is nailed down.");
        play.type("wear hat; give hat to her; put letter in bag; put red ball in bag; n");
        QCOMPARE(play.where("hat"), "table on");
        QCOMPARE(play.where("letter"), "cook carried");
        QCOMPARE(play["game.score"], "1");
        QCOMPARE(play["player.location"], "hall");
        play.type("e; take jar; drop marble; put marble in jar; w; put marble in bag");
        QCOMPARE(play.where("marble"), "jar in");
    }

    void showsTheSameToEveryVerb_data()
    {
        QTest::addColumn<bool>("transparent");
        QTest::addColumn<bool>("open");
        QTest::newRow("closed glass") << true << false;
        QTest::newRow("open glass") << true << true;
        QTest::newRow("closed tin") << false << false;
        QTest::newRow("open tin") << false << true;
    }

    void showsTheSameToEveryVerb()
    {
        QFETCH(bool, transparent);
        QFETCH(bool, open);
        Playing play =
            inHouse(u"patch: jar\ntransparent: %1\nopen: %2\npatch: marble\ndescription: A green marble."_s
                        .arg(yesNo(transparent), yesNo(open))
                        .toUtf8());
        for (const char* command : {"e", "look", "x jar", "look in jar", "search jar", "take jar; i"})
            QVERIFY2(play.type(command).contains(u"marble") == (transparent || open), command);
        QCOMPARE(play.type("x marble") == u"A green marble.", transparent || open);
    }

    void takesEachOfAllByItself()
    {
        Playing play =
            inHouse("patch: player\ncapacity: 2\npatch: blue\non.take:\n  say It rolls away.\n  stop");
        QCOMPARE(play.type("take all"), "bag: Taken.\nblue ball: It rolls away.\nred ball: Taken.\n"
                                        "hat: Your hands are full.\nlamp: Your hands are full.");
    }

    void letsAnExactNameWin()
    {
        Playing play = inHouse(
            "id: iron\nname: iron key\nlocation: kitchen\nid: silver\nname: silver key\nlocation: kitchen");
        QCOMPARE(play.type("e; take key").section(u'\n', -1), "Taken.");
        QCOMPARE(play.where("key"), "player carried");
        play.type("take iron key and silver key; drop key");
        QCOMPARE(play.game.state().children(u"player"_s), QStringList({u"iron"_s, u"silver"_s}));
    }

    void takesANumberAsAnAnswer()
    {
        Playing play = inHouse();
        QCOMPARE(play.type("take ball; 7"), "That needs a number from 1 to 2.");
        play.type("2");
        QCOMPARE(play.game.state().children(u"player"_s), QStringList{u"red"_s});
    }

    void asksNothingAboutIdenticalThings()
    {
        Playing play = inHouse(
            "id: coin\nwhen.start:\n  if self = coin\n    spawn coin to hall\n    spawn coin to hall");
        QCOMPARE(play.type("take coin"), "Taken.");
        QCOMPARE(play.type("take coin"), "Taken.");
        QCOMPARE(play.type("i"), "You are carrying two coins.");
    }

    void triesAnAnswerAsAnAnswerFirst()
    {
        Playing play =
            inHouse("id: a\nname: light cape\nlocation: hall\nid: b\nname: north cape\nlocation: hall");
        play.type("take cape; north");
        QCOMPARE(play.where("b"), "player carried");
        QCOMPARE(play["player.location"], "hall");
        play.type("drop it; take cape; light");
        QCOMPARE(play.where("a"), "player carried");
    }

    void resumesAtTheSlotInQuestion()
    {
        Playing play = inHouse("id: oak\nbase: container\nname: oak box\nlocation: hall\n"
                               "id: tin\nbase: container\nname: tin box\nlocation: hall");
        QVERIFY(play.type("put ball in box").contains(u"the red ball"));
        QVERIFY(play.type("red").contains(u"the tin box"));
        play.type("tin");
        QCOMPARE(play.where("red"), "tin in");
    }

    void checksScopeWhenAPronounIsUsed()
    {
        Playing play = inHouse("patch: red\non.push: remove self");
        QCOMPARE(play.type("push red ball; take it"), "You can't see the red ball now.");
        QCOMPARE(play.type("x hat; e; take it"), "You can't see the hat now.");
        QCOMPARE(play.type("w; take it"), "Taken.");
    }

    void givesADoorOneState()
    {
        Playing play = inHouse();
        QCOMPARE(play.type("open door; plugh; x door"), "The oak door is open.");
        QCOMPARE(play.type("s; close door; plugh; x door"), "The oak door is closed.");
        QCOMPARE(play.type("s; e; take key; w; close door; lock door; plugh; s"), "The oak door is locked.");
    }

    void neverInfersAReturnExit()
    {
        Playing play = inHouse("patch: hall\nexit.west: pit\nid: pit\nbase: room");
        QCOMPARE(play.type("w; e"), "You can't go that way.");
        QCOMPARE(play.type("go to hall"), "You can't find a way there.");
    }
};

WS_TEST(PitfallsTest)

} // namespace ws::test

#include "pitfalls_test.moc"
