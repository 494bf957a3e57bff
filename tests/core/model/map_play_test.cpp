#include "tests/support/playing.h"
#include "tests/support/test_case.h"

namespace ws::test {

class MapPlayTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<World> village(const QByteArray& more)
    {
        return worldWithMaps(
            "id: land\nbase: map\nmap: land.csv\ntiles: ground\n"
            "id: town\nbase: map\nmap: town.csv\ntiles: ground\nlocation: land\nx: 2\ny: 0\nentry: 0 0\n"
            "id: player\nlocation: land\nx: 0\ny: 0\n" +
                more,
            {{u"land"_s, {"............", "............", "#...........", "#########.##", "#.#........."}},
             {u"town"_s, {".#.#.", "....."}}});
    }

private slots:
    void entersAndLeavesByAnIcon()
    {
        Playing play(village(""));
        play.type("step east 2");
        QCOMPARE(play.where("player"), "town 0 0");
        play.type("step north");
        QCOMPARE(play.where("player"), "land 2 0");
        play.type("in; out");
        QCOMPARE(play.where("player"), "land 2 0");
    }

    void walksToWhatIsDistantAndTakesThatLong()
    {
        Playing play(village("id: pear\nlocation: land\nx: 11\ny: 0\n"
                             "id: gem\nlocation: land\nx: 1\ny: 4\n"));
        QVERIFY2(play.opening.contains("a pear (11 steps east)"), qPrintable(play.opening));
        play.type("take pear");
        QCOMPARE(play.where("pear"), "player carried");
        QCOMPARE(play["game.time"], "08:02");
        QCOMPARE(play.type("take gem"), "You can't find a way there.");
    }

    void letsAGuardOrAGateBarTheWay()
    {
        const QByteArray gem = "id: gem\nlocation: land\nx: 11\ny: 4\nid: bar\nlocation: land\nx: 9\ny: 3\n";
        for (const auto& [bar, passes] :
             {std::pair("base: npc", false), {"base: door\nlocked: yes", false}, {"base: door", true}}) {
            Playing play(village(gem + bar));
            play.type("take gem");
            QCOMPARE(play["gem.location"], passes ? "player" : "land");
        }
    }

    void arrivesBesideADoorsOtherTile()
    {
        Playing play(village("id: door\nbase: door\nbetween: land 0 1, town 2 0\n"));
        play.type("step south");
        QCOMPARE(play.where("player"), "town 2 1");
        QCOMPARE(play["door.open"], "yes");
        play.type("step north");
        QCOMPARE(play.where("player"), "land 0 0");
    }

    void goesThroughAPortalThatItIsSentTo()
    {
        Playing play(village("id: arch\nbase: portal\nlocation: land\nx: 6\ny: 1\nto: town 3 1\n"));
        play.type("go to arch");
        QCOMPARE(play.where("player"), "town 3 1");
    }

    void neverTriggersAPortalByArriving()
    {
        Playing play(village("id: a\nbase: portal\nlocation: land\nx: 1\ny: 0\nto: town 3 1\n"
                             "id: b\nbase: portal\nlocation: town\nx: 3\ny: 1\nto: land 1 0\n"));
        play.type("step east");
        QCOMPARE(play.where("player"), "town 3 1");
    }

    void pushesABlockOntoAPlate()
    {
        Playing play(village("id: block\nbase: scenery\npushable: yes\nlocation: land\nx: 4\ny: 1\n"
                             "id: plate\nbase: surface\nlocation: land\nx: 5\ny: 1\nwhen.step: set self.by "
                             "noun\nwhen.unstep: set self.left noun\n"));
        play.type("push block east");
        QCOMPARE(play["plate.by"], "block");
        play.type("step east");
        QCOMPARE(play.where("block"), "land 6 1");
        QCOMPARE(play["plate.left"], "block");
    }

    void keepsSchedulesOnFootOnlyInSight()
    {
        const QByteArray miller =
            "id: miller\nbase: npc\nschedule:\n  07:00 land 11 1\n  08:01 land 1 1\n  09:00 town 1 1\n";
        Playing watching(village(miller), Timing::Real);
        QCOMPARE(watching.where("miller"), "land 11 1");
        for (int tick = 0; tick < 15 + 6; ++tick)
            watching.game.tick();
        QCOMPARE(watching.where("miller"), "land 8 1");
        watching.type("wait 62");
        QCOMPARE(watching.where("miller"), "town 1 1");

        Playing away(village(miller));
        away.type("enter town");
        QCOMPARE(away.where("miller"), "land 1 1");
    }

    void wandersWithinRangeAndFollows()
    {
        Playing play(village("id: hen\nbase: npc\nwander: 1\nlocation: land\nx: 6\ny: 1\n"
                             "id: dog\nbase: npc\nfollow: player\nlocation: land\nx: 9\ny: 0\n"));
        QSet<QPoint> seen;
        for (int minute = 0; minute < 60; ++minute) {
            play.type("wait");
            const QPoint tile = *play.game.state().placement(u"hen"_s).tile;
            QVERIFY((tile - QPoint(6, 1)).manhattanLength() <= 1);
            seen.insert(tile);
        }
        QVERIFY(seen.size() > 2);
        QCOMPARE(play.game.state().placement(u"dog"_s).tile->manhattanLength(), 1);
        play.type("enter town");
        QCOMPARE(play["dog.location"], "town");
    }

    void aLongWaitEqualsItsTicks()
    {
        const auto world = village("id: hen\nbase: npc\nwander: 2\nlocation: land\nx: 6\ny: 1\n"
                                   "id: dog\nbase: npc\nwander: 9\nlocation: land\nx: 9\ny: 0\n"
                                   "id: cat\nbase: npc\nlocation: land\nx: 4\ny: 2\n"
                                   "id: miller\nbase: npc\nwander: 1\nschedule:\n  07:00 land 11 1\n  08:10 "
                                   "land 3 1\n  09:10 town 1 1\n"
                                   "id: plate\nlocation: land\nx: 7\ny: 1\nwhen.step: add self.steps 1\n"
                                   "id: game\nwhen.start:\n  run chase in 20\n  run stroll in 65\n"
                                   "rule.chase: set dog.follow hen\nrule.stroll: set cat.wander 3\n");
        constexpr int minutes = 130;
        for (quint64 seed = 1; seed <= 5; ++seed) {
            Playing waiting(world, Timing::Turns, seed);
            Playing ticking(world, Timing::Real, seed);
            waiting.type("wait 130");
            for (int tick = 0; tick < 15 * minutes; ++tick)
                ticking.game.tick();
            QCOMPARE(waiting["cat.wander"], "3");
            for (const char* id : {"hen", "dog", "cat", "miller"})
                QCOMPARE(waiting.where(id), ticking.where(id));
            for (const char* path : {"game.time", "plate.steps", "hen.facing", "cat.facing"})
                QCOMPARE(waiting[path], ticking[path]);
        }
    }

    void catchesATileRuleThatFeedsItself()
    {
        Playing play(
            village("id: coin\nid: mint\nlocation: land\nx: 1\ny: 0\nwhen.step: spawn coin to here"));
        QVERIFY(play.type("step east").contains("set each other off"));
        QCOMPARE(play.where("player"), "land 0 0");
    }

    void changesTilesAndUndoesThem()
    {
        Playing play(village("patch: land\non.wait: tile land 1 0 1\n"));
        play.type("wait; step east");
        QCOMPARE(play.where("player"), "land 0 0");
        play.type("undo; undo; step east");
        QCOMPARE(play.where("player"), "land 1 0");
    }

    void takesANewBaseAsOneClassAndOneRegistration()
    {
        class Drifter : public Behaviour {
        public:
            using Behaviour::Behaviour;
            void update(Game& /*game*/) override { tile = *tile + QPoint(1, 0); }
        };
        BehaviourRegistry registry;
        registry.add({.name = u"drifter"_s, .parent = u"item"_s},
                     [](const Id& id) { return std::make_unique<Drifter>(id); });
        const auto files = village("id: cloud\nbase: drifter\nlocation: land\nx: 3\ny: 1");
        Game game(std::make_shared<World>(std::shared_ptr<const FileSource>(files, &files->files()),
                                          registry.bases()),
                  Timing::Real, registry);
        game.start(1);
        game.tick();
        game.tick();
        QCOMPARE(game.state().get(u"cloud"_s, u"x"), "5");
    }
};

WS_TEST(MapPlayTest)

} // namespace ws::test

#include "map_play_test.moc"
