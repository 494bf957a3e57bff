#include "core/files/folder_source.h"
#include "core/script/script.h"
#include "tests/core/script/scripted.h"
#include "tests/support/test_case.h"

namespace ws::test {

class SandboxTest : public QObject {
    Q_OBJECT

private slots:
    void takesBackAFaultyCallAndNamesItsLine_data()
    {
        QTest::addColumn<QString>("message");
        const std::pair<const char*, const char*> rows[] = {
            {"error('Oh dear')", "Oh dear"},
            {"local a = nil + 1", "arithmetic"},
            {"world.step(self, 'sideways')", "not a compass direction"},
            {"world.move('nobody', self)", "no object"},
            {"self.base = 'npc'", "cannot set"},
            {"self.location = 'shed'", "use world.move"},
            {"self['on.take'] = 'win'", "cannot set"},
            {"self['two words'] = 1", "cannot set"},
            {"self.list = {}", "a property takes"},
            {"world.sya('Hello')", "did you mean world.say?"},
            {"say('Hello')", "did you mean world.say?"},
            {"if self.mark > 0 then end", "tonumber"},
            {"self:flap()", "only properties"},
            {"print(os.time())", "cannot use \"os\""},
            {"total = 1", "cannot remember"},
            {"count = count + 1", "cannot remember"},
            {"memory.inner.last = 1", "cannot remember"},
            {"rawset(memory, 1, self)", "cannot remember"},
            {"string.spare = 1", "cannot remember"},
            {"setmetatable(memory, {})", "cannot remember"},
            {"while true do end", "loops"},
            {"while true do pcall(function() while true do end end) end", "loops"},
            {"local function f() return pcall(f) and f() or f() end f()", "limit"},
            {"local s = 'x' while true do s = s .. s end", "longer than the limit"},
            {"pcall(string.rep, 'x', 1 << 30)", "limit"},
            {"local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(600, ('y'):rep(99)) .. i end", "limit"},
            {"('a'):rep(200):find(('a*'):rep(20) .. 'b')", "limit"},
            {"world.perform('push', self)", "limit"},
            {"require 'imp'", "top of a script"},
        };
        for (const auto& [code, message] : rows)
            QTest::newRow(code) << message;
    }

    void takesBackAFaultyCallAndNamesItsLine()
    {
        QFETCH(QString, message);
        Playing play(
            impWorld("local count, memory = 0, { inner = {} } " +
                     hitScript("self.mark = 1 world.say('Said.');\n" + QByteArray(QTest::currentDataTag()))));
        const QString reply = play.type("push imp");
        QVERIFY2(reply.contains(u"imp.lua:3: ") && reply.contains(message) && !reply.contains(u"Said."),
                 qPrintable(reply));
        QCOMPARE(play["imp.mark"], "");
        QCOMPARE(play.type("push imp"), reply);
        QCOMPARE(play.type("take coin"), "Taken.");
    }

    void hasNothingThatReachesOutside()
    {
        Playing play(impWorld(
            hitScript("print(io, os, debug, package, coroutine, load, loadfile, dofile, string.dump, "
                      "collectgarbage, math.randomseed)")));
        QCOMPARE(play.type("push imp"), u"nil "_s.repeated(11).trimmed());
    }

    void loadsNeitherBytecodeNorModulesOutsideTheWorld()
    {
        QVERIFY(Playing(impWorld("\x1bLuaT")).type("push imp").contains(u"a script must be text"));
        const TempFolder folder(
            {{u"outside.lua"_s, "return {}"}, {u"world/imp.lua"_s, "require '../outside.lua'\nreturn {}"}});
        const World world(std::make_shared<FolderSource>(folder.path(u"world"_s)));
        QVERIFY(scriptFunctions(world, u"imp.lua"_s).error().contains(u"the world has no script"));
    }

    void dependsOnNoOrderOrAddress()
    {
        Playing play(impWorld(hitScript(R"(
            local seen, list = '', {}
            for key in pairs({ z = 1, b = 1, m = 1, a = 1, [2] = 1 }) do seen = seen .. key end
            for i = 1, 200 do list[i] = { group = i % 2, i = i } end
            table.sort(list, function(a, b) return a.group < b.group end)
            print(seen, (next({ q = 1, c = 1 })), list[1].i, list[100].i, {}, ('%s'):format(print)))")));
        QCOMPARE(play.type("push imp"), "2abmz c 2 200 table function");
    }

    void letsDrawChangeNothing()
    {
        for (const QByteArray code :
             {"self.mark = 1", "world.step(self, 's')", "world.random(1, 6)", "total = 1"}) {
            Playing play(
                impWorld("return { draw = function(self, canvas) canvas:tile(1)\n" + code + " end }"));
            const QByteArray before = play.saved();
            QCOMPARE(strokesOf(play.game, u"imp"_s).join(u'|'), "sprite|imp.lua:2 #ff0000 at 0 0");
            QCOMPARE(play.saved(), before);
            QVERIFY(play.type("wait").contains(u"imp.lua:2: error: "));
        }
    }

    void tellsAFaultyUpdateOnceAndPlaysOn()
    {
        Playing play(impWorld("return { update = function(self)\nself.mark = 1 while true do end end }"));
        QCOMPARE(play.type("wait 3").count(u"imp.lua:2: error: this script loops"), 1);
        QCOMPARE(play.type("take coin"), "Taken.");
        QCOMPARE(play["imp.mark"], "");
    }

    void namesAMissingScriptAndFunction()
    {
        QVERIFY(Playing(impWorld("return {}")).type("push imp").contains(uR"(function "hit")"));
        QVERIFY(
            Playing(impWorld({}, "patch: imp\nscript: gone.lua")).type("wait").contains(u"z.oi:2: error: "));
    }
};

WS_TEST(SandboxTest)

} // namespace ws::test

#include "sandbox_test.moc"
