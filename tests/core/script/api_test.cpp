#include "core/engine/open_world.h"
#include "core/files/edited_source.h"
#include "tests/core/script/scripted.h"
#include "tests/support/problems.h"
#include "tests/support/test_case.h"

namespace ws::test {
namespace {

constexpr char counter[] =
    "return { update = function(self) self.ticks = (tonumber(self.ticks) or 0) + 1 end }";

} // namespace

class ApiTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("value");
        const std::pair<const char*, const char*> rows[] = {
            {"type(self.x) .. self.x .. self.absent", "string3"},
            {"self['NAME']", "imp"},
            {"world.find('COIN').y", "2"},
            {"world.find('nobody')", "nil"},
            {"world.find('imp') == self", "true"},
            {"world.player().id .. world.here().id", "playeryard"},
            {"#world.contents(world.here())", "3"},
            {"world.at(5, 2)[1].id", "coin"},
            {"#world.near(self, 1) .. #world.near(self, 4) .. #world.near(self, 4, 'item')", "121"},
            {"world.is(self, 'demon')", "true"},
            {"world.flag('coin', 'solid')", "false"},
            {"world.sees('coin')", "true"},
            {"world.distance(self, 'coin')", "4"},
            {"world.distance(self, 'demon')", "nil"},
            {"world.tile(4, 0) .. world.tile(0, 0) .. tostring(world.tile(9, 9))", "10nil"},
            {"tostring(world.free(4, 0)) .. tostring(world.free(4, 1))", "falsetrue"},
            {"table.concat(world.path(self, 5, 0), ' ')", "south east east north"},
            {"world.path(self, 4, 0)", "nil"},
            {"tostring(world.step(self, 'east')) .. tostring(world.step(self, 's')) .. self.y", "falsetrue1"},
            {"world.move('coin', self, 'on') and world.find('coin').relation", "on"},
            {"world.move(self, 'yard', 0, 2) and self.x .. self.y", "02"},
            {"world.perform('take', 'coin') and world.find('coin').location", "player"},
            {"world.perform('wear', self)", "false"},
            {"table.concat({world.time()}, ' ')", "8 0 1"},
            {"world.during('22:00', '08:01')", "true"},
            {"world.tick()", "7200"},
            {"world.random(4, 4) + math.random(1)", "5"},
        };
        for (const auto& [expression, value] : rows)
            QTest::newRow(expression) << value;
    }

    void answers()
    {
        QFETCH(QString, value);
        Playing play(
            impWorld(hitScript("self.answer = tostring(" + QByteArray(QTest::currentDataTag()) + ')')));
        const QString reply = play.type("push imp");
        QVERIFY2(!reply.contains(u"error"), qPrintable(reply));
        QCOMPARE(play["imp.answer"], value);
    }

    void writesPropertiesAsStrings()
    {
        Playing play(impWorld(
            hitScript("self.a = 6 / 2 self.b = true self.c = world.here() self.name = nil self.x = 0")));
        play.type("push imp");
        QCOMPARE(play["imp.a"] + play["imp.b"] + play["imp.c"], "3yesyard");
        QCOMPARE(play.where("imp"), "yard 0 0");
        play.type("undo");
        QCOMPARE(play["imp.a"] + play["imp.name"], "imp");
        QCOMPARE(play.where("imp"), "yard 3 0");
    }

    void saysAndRunsRules()
    {
        Playing play(impWorld(
            hitScript("world.say('Ow, {player.x}.') world.run(self, 'sulk') world.speak(self, 'Go.')"),
            "patch: imp\nrule.sulk: say It sulks."));
        QCOMPARE(play.type("push imp"), "Ow, 2.\nIt sulks.\nImp: Go.");
    }

    void updatesEachTickOnlyInThePlayersPlace()
    {
        Playing play(impWorld(counter), Timing::Real);
        play.game.tick();
        play.game.tick();
        QCOMPARE(play["imp.ticks"], "2");
        play.type("south");
        QCOMPARE(play["player.location"], "shed");
        play.game.tick();
        QCOMPARE(play["imp.ticks"], "2");
    }

    void runsAMinutesTicksInTextPlay()
    {
        Playing play(impWorld(counter));
        play.type("wait 2");
        QCOMPARE(play["imp.ticks"], "30");
    }

    void draws()
    {
        const Playing play(impWorld(
            "return { draw = function(self, canvas) canvas:sprite() canvas:image('a.png', 1, 2)\n"
            "canvas:tile(1) canvas:rectangle(1, 2, 3, 4, 'red') canvas:text(self.name, 0, -8) end }"));
        QCOMPARE(strokesOf(play.game, u"imp"_s).join(u'|'),
                 "sprite|a.png at 1 2|tile 1 at 0 0|3x4 #ff0000 at 1 2|imp #ffffff at 0 -8");
    }

    void resumesFromASaveAtEveryTick()
    {
        const auto world =
            impWorld("local ways = {'n', 'e', 's', 'w'}\nreturn { update = function(self)\n"
                     "world.step(self, ways[math.random(4)]) self.trail = self.trail .. self.x end }");
        Playing straight(world, Timing::Real, 7);
        Overlay overlay = straight.game.state().overlay();
        for (int tick = 0; tick < 40; ++tick) {
            Game resumed(world, Timing::Real, shippedBehaviours());
            resumed.resume(overlay);
            resumed.tick();
            straight.game.tick();
            overlay = resumed.overlayToSave();
            QVERIFY(overlay == straight.game.state().overlay());
        }
        QCOMPARE(straight["imp.trail"].size(), 40);
    }

    void takesUpAnEditedScriptAndKeepsItsProperties()
    {
        const auto first = impWorld(counter);
        const auto files =
            std::make_shared<EditedSource>(std::shared_ptr<const FileSource>(first, &first->files()));
        Playing play(std::make_shared<World>(files), Timing::Real);
        play.game.tick();
        files->write(u"imp.lua"_s, QByteArray(counter).replace("+ 1", "+ 10"));
        play.world->refresh({u"imp.lua"_s});
        play.game.resume(play.game.overlayToSave());
        play.game.tick();
        QCOMPARE(play["imp.ticks"], "11");
    }

    void requiresModulesOfTheWorld()
    {
        Playing play(impWorld("local words = require 'lib.words'\n" + hitScript("world.say(words.ouch)"), {},
                              {{u"lib/words.lua"_s, "return { ouch = 'Ouch.' }"}}));
        QCOMPARE(play.type("push imp"), "Ouch.");
    }

    void holdsACosmeticScriptToItsOwnObject()
    {
        Playing play(impWorld(hitScript("world.step(self, 's')\nworld.find('coin').name = 'slug'"),
                              "patch: imp\ncosmetic: yes"));
        QVERIFY(play.type("push imp").contains(u"imp.lua:3: a cosmetic script"));
        QCOMPARE(play["coin.name"], "coin");
    }

    void checkCompilesScriptsAndFindsMissingFunctions()
    {
        const auto errorsWith = [](const QByteArray& script) { return errorsOf(impWorld(script)); };
        QCOMPARE(errorsWith(hitScript({})), "");
        QCOMPARE(errorsWith(hitScript("local = 3")), "imp.lua:2: error: <name> expected near '='");
        QCOMPARE(errorsWith("\nlocal a = 1"),
                 "imp.lua:2: error: a script must end by returning a table of its functions");
        QVERIFY(errorsWith("\nwhile true do end").startsWith(u"imp.lua:2: error: this script loops"));
        QVERIFY(errorsWith("return { hits = function() end }")
                    .startsWith(uR"(world.oi:4: error: the script "imp.lua" has no function "hit")"));
    }
};

WS_TEST(ApiTest)

} // namespace ws::test

#include "api_test.moc"
