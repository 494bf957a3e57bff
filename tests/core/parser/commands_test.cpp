#include "core/rules/parse.h"
#include "core/sim/evaluator.h"
#include "tests/core/parser/house.h"
#include "tests/support/test_case.h"

#include <QRandomGenerator>

namespace ws::test {

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void doesWhatIsMeant_data()
    {
        QTest::addColumn<QString>("condition");
        const std::pair<const char*, const char*> rows[] = {
            {"  TAKE   the Hat!! ", "has hat"},
            {"pick the lantern up", "has lamp"},
            {"get ball red", "has red and not has blue"},
            {"take hat, lamp, and bag", "has hat and has lamp and has bag"},
            {"take hat and go east", "has hat and here = kitchen"},
            {"take hat then e. w. d", "has hat and here = cellar"},
            {"take foo then e", "here = hall"},
            {"take balls", "count thing carried player = 2"},
            {"take two balls", "has red and has blue"},
            {"take a ball", "count thing carried player = 1"},
            {"take all", "count thing carried player = 5"},
            {"take everything except hat and balls",
             "count thing carried player = 2 and has lamp and has bag"},
            {"take all from table", "count thing carried player = 2 and has lamp and has hat"},
            {"take all;put all in bag", "has bag and count thing in bag = 4"},
            {"wear hat;take lamp;drop all", "hat worn player and lamp in hall"},
            {"put red ball on table;take the ball on the table", "has red"},
            {"x red ball;x table;take the other ball", "has blue and not has red"},
            {"x blue ball;take the other one", "has red and not has blue"},
            {"take balls;x red ball;put other in bag", "blue in bag and red carried player"},
            {"x blue ball;take ball;the other one", "has red and not has blue"},
            {"take the other ball;red", "has red and not has blue"},
            {"take hat;show hat to bridges;drop it", "hat in hall"},
            {"throw hat in bag", "hat in bag"},
            {"take hat;toss it", "hat in hall"},
            {"take red ball;drop ball", "red in hall"},
            {"take red ball;take ball", "has blue"},
            {"take lamp;turn it on;put it in bag", "lamp in bag and lamp.active"},
            {"take balls;take hat;drop them", "has hat and red in hall and blue in hall"},
            {"put on hat;remove hat", "hat carried player"},
            {"put hat on;put it in bag", "hat in bag"},
            {"take ball;blue", "has blue"},
            {"take ball;the red one", "has red and not has blue"},
            {"take ball;both", "has red and has blue"},
            {"take ball then e;red", "has red and here = kitchen"},
            {"take ball;take hat;red", "has hat and not has red"},
            {"take;hat", "has hat"},
            {"put hat;bag", "hat in bag"},
            {"put red ball;on table", "red on table"},
            {"go;east", "here = kitchen"},
            {"put hta in bag;oops hat", "hat in bag"},
            {"tkae lamp;oops", "has lamp"},
            {"take a ball;g", "has red and has blue"},
            {"take hat;take lamp;undo", "has hat and not has lamp"},
            {"take hat;take lamp. e;undo", "has hat and not has lamp and here = hall"},
            {"take hat;e;take key;undo;undo;undo", "not has hat and game.time = \"08:00\""},
            {"n", "here = study and door.open"},
            {"enter door", "here = study"},
            {"e;take key;w;lock door;n", "here = hall and door.locked"},
            {"e;take key;w;lock door;unlock it with key;n", "here = study"},
            {"plugh", "here = study"},
            {"go plugh", "here = study"},
            {"e;w;n;go to kitchen", "here = kitchen"},
            {"go to kitchen", "here = hall"},
            {"e;go back", "here = hall"},
            {"e;w;n;look;go back;return", "here = study"},
            {"e;w;n;undo;go back", "here = kitchen"},
            {"e;w;n;go back to kitchen", "here = kitchen"},
            {"d;take coal;u", "not has coal and here = hall"},
            {"take lamp;d;light lamp;take coal", "has coal"},
            {"score;time;help;save;exits;frobnicate;take foo;take ball", "game.time = \"08:00\""},
            {"take table;look;i", "game.time = \"08:03\""},
            {"take all but hat", "game.time = \"08:01\""},
            {"wait 20;wait 2 hours", "game.time = \"10:20\""},
            {"wait until 7", "game.time = \"07:00\" and game.day = 2"},
            {"wait until noon", "game.time = \"12:00\""},
        };
        for (const auto& [commands, condition] : rows)
            QTest::newRow(commands) << condition;
    }

    void doesWhatIsMeant()
    {
        QFETCH(QString, condition);
        Playing play = inHouse();
        const QString reply = play.type(QTest::currentDataTag());
        QVERIFY2(Evaluator(play.game.state(), {}).holds(*rules::parseCondition(condition)),
                 qPrintable(reply));
    }

    void replies_data()
    {
        QTest::addColumn<QString>("reply");
        const std::pair<const char*, const char*> rows[] = {
            {"tkae lamp", R"(I don't know the verb "tkae". Did you mean "take"?)"},
            {"take lmap", R"(You can't see any "lmap" here. Did you mean "lamp"?)"},
            {"go nrth", R"(I don't understand the word "nrth" there. Did you mean "north"?)"},
            {"eat hat", R"(This game has no use for the verb "eat". Type "help" for those that it knows.)"},
            {"pick the foo up", R"(You can't see any "foo" here.)"},
            {"use hat on foo", R"(You can't see any "foo" here.)"},
            {"take marble", R"(You can't see any "marble" here.)"},
            {"wait until teatime", R"(I understood the verb, but not the rest. Try "wait until 18:00".)"},
            {"wait 0", "That needs a number from 1 to 43200."},
            {"take 3 balls", "You can see only 2 of those."},
            {"take ball", "Which do you mean: 1) the blue ball or 2) the red ball?"},
            {"put hat", "What do you want to put the hat in?"},
            {"hat", "Say what to do with the hat."},
            {"take it", R"(I'm not sure what "it" refers to.)"},
            {"take balls", "blue ball: Taken.\nred ball: Taken."},
            {"take hat and lamp;drop all but hat", "(the lamp)\nDropped."},
            {"take hat;give her the hat", "Mrs. Bridges is not interested in the hat."},
            {"mrs. bridges, take hat", "You can talk to Mrs. Bridges, but not give orders."},
            {"wear hat;drop hat", "(first taking off the hat)\nDropped."},
            {"x table", "On the table are a hat and a lamp."},
            {"d;take coal", R"(It is too dark to find any "coal".)"},
            {"e;w;exits", "You can go north, east (Kitchen) or down."},
            {"where is the hat?", "The hat is on the table."},
            {"take hat;where's it", "The hat is with you."},
            {"find letter", "The letter is with Mrs. Bridges."},
            {"where is bridges", "Mrs. Bridges is here."},
            {"what is the table", "On the table are a hat and a lamp."},
            {"what do I do?", R"(Type a command, such as "look" or "help".)"},
            {"say hello", "(Mrs. Bridges)\nYou get no answer from Mrs. Bridges."},
            {"enter hall", "You are there already."},
            {"go back", "Where do you want to go back to?"},
            {"x red ball;take another ball", "(the blue ball)\nTaken."},
            {"x hat;take the other hat", R"(You can't see any "other hat" here.)"},
            {"take the other blal", R"(You can't see any "blal" here. Did you mean "ball"?)"},
            {"show hat", "(to Mrs. Bridges)\nYou learn nothing about that from Mrs. Bridges."},
            {"throw hat at door", "You can't see how to use the hat with the oak door."},
            {"take hat;throw it to her", "Mrs. Bridges is not interested in the hat."},
            {"g", "There is no command to repeat."},
            {"oops hat", "There is no word to correct."},
            {"undo", "There is nothing to undo."},
            {"1", "There is nothing to choose from just now."},
        };
        for (const auto& [commands, reply] : rows)
            QTest::newRow(commands) << reply;
    }

    void replies()
    {
        QFETCH(QString, reply);
        QCOMPARE(inHouse().type(QTest::currentDataTag()), reply);
    }

    void examiningThePlaceIsLooking()
    {
        const QString look = inHouse().type("look");
        for (const char* command : {"x hall", "look at the room", "where am I?", "where is me"})
            QCOMPARE(inHouse().type(command), look);
        QCOMPARE(inHouse("id: model\nname: model hall\nlocation: hall\ndescription: Tiny.").type("x hall"),
                 "Tiny.");
    }

    void addressesAPersonAndNotWhatIsNamedAfterThem()
    {
        Playing play = inHouse("id: apron\nname: Bridges's apron\nlocation: hall");
        QCOMPARE(play.type("bridges, hello"), "You get no answer from Mrs. Bridges.");
    }

    void wordsListsAsEnglish()
    {
        Playing play =
            inHouse("id: a\nname: hourglass\nlocation: player\n"
                    "id: b\nname: shears\nplural: yes\nlocation: player\n"
                    "id: c\nname: Excalibur\nproper: yes\nlocation: player\n"
                    "id: d\nname: loaf of bread\nlocation: player\nid: e\nbase: d\nlocation: player");
        QCOMPARE(play.type("i"),
                 "You are carrying an hourglass, some shears, Excalibur and two loaves of bread.");
        QCOMPARE(play.type("untie shears"), "The shears are not tied to anything.");
        play.type("drop them; drop loaves");
        QCOMPARE(play.game.state().children(u"player"_s), QStringList({u"a"_s, u"c"_s}));
    }

    void readsNamesThatHoldItsOwnWords()
    {
        Playing play = inHouse("id: pot\nname: salt and pepper\nlocation: hall\n"
                               "id: jack\nname: jack in the box\nlocation: hall\n"
                               "id: cake\nname: Crème Brûlée\nlocation: hall");
        play.type("take salt and pepper and creme brulee; put jack in the box in the bag");
        QCOMPARE(play.where("pot"), "player carried");
        QCOMPARE(play.where("cake"), "player carried");
        QCOMPARE(play.where("jack"), "bag in");
    }

    void letsTheAuthorAddWordsAndReplaceReplies()
    {
        Playing play =
            inHouse("id: put\nbase: verb\nwords: hang\nid: eat\nbase: verb\nreply: Not {noun.the-name}.\n"
                    "id: game\nbase: game\nreply.unknown-verb: What is {way}?");
        QCOMPARE(play.type("eat hat"), "Not the hat.");
        QCOMPARE(play.type("frob"), "What is frob?");
        QVERIFY(play.type("help").endsWith(u"This game also knows: eat."));
        play.type("hang hat in bag");
        QCOMPARE(play.where("hat"), "bag in");
    }

    void showsAndThrowsByTheVerbsThatRulesKnow()
    {
        const QByteArray rules = "patch: cook\non.ask.red: say Mine!\non.ask.ball: say A ball.\n"
                                 "patch: door\non.use.hat: say {way}\n";
        Playing play = inHouse(rules);
        QCOMPARE(play.type("show bridges the red ball"), "Mine!\nA ball.");
        QCOMPARE(play.type("show blue to her"), "A ball.");
        QCOMPARE(play.type("throw hat at door"), "at");

        Playing own =
            inHouse(rules + "id: show\nbase: verb\nreply: Shown.\nid: throw\nbase: verb\nreply: Thrown.");
        QCOMPARE(own.type("show red ball to bridges"), "Shown.");
        QCOMPARE(own.type("throw hat at door"), "Thrown.");
    }

    void asksToRestoreUnlessThatIsTheAuthorsVerb()
    {
        for (const QString& line : {u"restore"_s, u"load game"_s})
            QCOMPARE(inHouse().interpreter.submit(line).request, Interpreter::Request::Restore);
        QCOMPARE(inHouse("id: restore\nbase: verb\nreply: As new.").type("restore"), "As new.");
    }

    void usesAKeyOrAToolUnlessARuleAnswers()
    {
        const QByteArray things = "patch: door\nlocked: yes\npatch: key\nlocation: bag\n"
                                  "id: tin\nname: tin token\nshort: key\nlocation: player\n"
                                  "id: sign\nlocation: table\nrelation: bolted\ntool: tin\n";
        Playing play = inHouse(things);
        QCOMPARE(play.type("use token on door"), "The tin token won't fit the oak door.");
        QCOMPARE(play.type("use #key on door"),
                 "(first taking the key)\nYou unlock the oak door with the key.");
        QCOMPARE(play.type("use door with #key"), "The oak door is not locked.");
        QCOMPARE(play.type("use token on sign"), "You unbolt the sign.\nTaken.");

        Playing ruled = inHouse(things + "patch: door\non.use.key: say It is rusted solid.");
        QCOMPARE(ruled.type("use #key on door"), "It is rusted solid.");
        QCOMPARE(ruled["door.locked"], "yes");
    }

    void takesAWordWrittenAsOneOrAsTwo()
    {
        Playing play =
            inHouse("id: tea\nname: tea bag\nlocation: hall\nid: pot\nname: old teapot\nlocation: hall");
        QCOMPARE(play.type("take teabag and old tea pot"), "tea bag: Taken.\nold teapot: Taken.");
    }

    void guessesFromItsNameWhetherAThingIsPlural()
    {
        const auto isPlural = [](const QByteArray& name) {
            return inHouse("id: it\nname: " + name)["it.plural"] == u"yes";
        };
        for (const char* name :
             {"spectacles", "Iron Keys", "boots of lead", "stairs to the attic", "oars (broken)"})
            QVERIFY2(isPlural(name), name);
        for (const char* name : {"compass", "bag of coins", "lens", "cactus", "atlas", "a bellows", "Bob's",
                                 "hat", "Giles\nbase: npc", "draughts\nplural: no"})
            QVERIFY2(!isPlural(name), name);

        Playing play = inHouse("id: spectacles\nlocation: kitchen\nid: kid\nbase: npc\nlocation: hall");
        QVERIFY(play.type("x kid;e").contains(u"some spectacles"));
        QCOMPARE(play.type("x spectacles;get them"), "Taken.");
        QCOMPARE(inHouse("id: kid\nbase: npc\nlocation: hall").type("x kid;x hat;get them"), "Taken.");
    }

    void picksFromMenusAndClosesThem()
    {
        Playing play = inHouse("patch: cook\non.talk:\n  choice Ask about dinner\n    say Soup.\n"
                               "  choice Ask about the key, and why\n    say Kitchen.");
        QCOMPARE(play.type("talk to her; 2"), "Kitchen.");
        QCOMPARE(play.type("talk to her; choose dinner"), "Soup.");
        QCOMPARE(play.type("talk to her; choose ask about the key, and why"), "Kitchen.");
        QVERIFY(play.type("talk to her; choose ask").startsWith(u"Choose by a number from 1 to 2"));
        QCOMPARE(play.game.menu().size(), 2);
        play.type("take hat");
        QVERIFY(play.game.menu().isEmpty());
    }

    void takesTheOneOfItsKindThatCanBeReached()
    {
        Playing play(worldWithMaps("id: yard\nbase: map\nmap: yard.csv\ntiles: ground\n"
                                   "id: player\nbase: player\nlocation: yard\nx: 2\ny: 0\n"
                                   "id: near\nname: herb\nlocation: yard\nx: 0\ny: 0\n"
                                   "id: far\nname: herb\nlocation: yard\nx: 6\ny: 0",
                                   {{u"yard"_s, {".#....."}}}));
        play.type("take herb");
        QCOMPARE(play.where("far"), "player carried");
    }

    void findsWordsForEveryActionThatMeanIt()
    {
        const QByteArray twins = "id: twin\nname: hat\nlocation: bag\nid: third\nname: hat\nlocation: bag";
        const QStringList things = {u"hat"_s, u"twin"_s, u"third"_s, u"red"_s, u"cook"_s, u"door"_s};
        for (const QString& verb : {u"take"_s, u"open"_s, u"wear"_s, u"put"_s, u"give"_s}) {
            for (const Id& noun : things) {
                const Id second = verb == u"put" ? u"table"_s : verb == u"give" ? u"cook"_s : Id();
                const Action action{verb, noun, second, verb == u"put" ? u"on"_s : QString()};
                Playing typed = inHouse(twins);
                Playing direct = inHouse(twins);
                const QString command = commandFor(typed.game.state(), action);
                typed.interpreter.submit(command);
                direct.game.perform(action);
                QVERIFY2(typed.saved() == direct.saved(), qPrintable(command));
            }
        }
    }

    void answersAnyJumbleAndChangesNothingUnlessItUnderstands()
    {
        const QStringList verbs =
            u"take put drop go x give ask wait oops unlock tie choose the 2 all"_s.split(u' ');
        const QStringList words =
            u"ball balls red hat bag table door it them her all except from and , in on to with "
            u"about the a my of 2 one both north up until # #red"_s.split(u' ');
        QRandomGenerator random(1);
        Playing play = inHouse();
        for (int turn = 0; turn < 1500; ++turn) {
            QString line = verbs[random.bounded(verbs.size())];
            for (int more = random.bounded(6); more > 0; --more)
                line += u' ' + words[random.bounded(words.size())];
            const quint64 revision = play.game.state().revision();
            const bool understood = play.interpreter.submit(line).understood;
            QVERIFY2(!play.game.takeEvents().empty(), qPrintable(line));
            const bool mayBeSeveral = line.contains(u',') || line.contains(u"and");
            QVERIFY2(understood || mayBeSeveral || play.game.state().revision() == revision,
                     qPrintable(line));
        }
    }

    void refusesALineThatIsTooLong()
    {
        Playing play = inHouse();
        QCOMPARE(play.type("take " + QByteArray("hat and ").repeated(100) + "hat"),
                 "That is too long for one command.");
        QCOMPARE(play.type(QByteArray(100'000, 'x')), "That is too long for one command.");
    }
};

WS_TEST(CommandsTest)

} // namespace ws::test

#include "commands_test.moc"
