#include "core/files/edited_source.h"
#include "tests/core/script/bat.h"
#include "tests/core/script/scripted.h"
#include "tests/support/manual.h"
#include "tests/support/test_case.h"

namespace ws::test {

class BatTest : public QObject {
    Q_OBJECT

private slots:
    void isTheSameInLuaAndInCpp()
    {
        Files files = fencesOf(u"docs/new-kinds.md"_s).back().example;
        Playing lua(worldOf(files), Timing::Real, 3);

        QVERIFY(files.remove(u"bat.lua"_s));
        const auto source = std::make_shared<EditedSource>();
        for (auto [path, bytes] : files.asKeyValueRange())
            source->write(path, bytes.replace("script: bat.lua", "base: bat"));
        BehaviourRegistry registry;
        addBats(registry);
        Game cpp(std::make_shared<World>(source, registry.bases()), Timing::Real, registry);
        cpp.start(3);
        cpp.takeEvents();

        const Id bat = u"flitter"_s;
        for (Game* game : {&lua.game, &cpp}) {
            game->perform({u"push"_s, bat});
            QCOMPARE(game->state().get(bat, u"hits"), "1");
            QCOMPARE(strokesOf(*game, bat).join(u'|'), "sprite|z #ffffff at 10 -4");
        }
        QSet<QString> tilesVisited;
        for (int tick = 0; tick < 300; ++tick) {
            lua.game.tick();
            cpp.tick();
            QVERIFY(lua.game.state().overlay() == cpp.state().overlay());
            QCOMPARE(strokesOf(lua.game, bat), strokesOf(cpp, bat));
            tilesVisited << lua.where("flitter");
        }
        QVERIFY(tilesVisited.size() > 8);
        for (Game* game : {&lua.game, &cpp})
            QCOMPARE(transcriptOf(game->state(), game->takeEvents()), "The bat snaps up its prey.");
    }

    void takesItsKindFromItsParent()
    {
        BehaviourRegistry registry;
        registry.add({.name = u"vampire"_s, .parent = u"npc"_s},
                     [](const Id& id) { return std::make_unique<Bat>(id); });
        const auto source = std::make_shared<EditedSource>();
        source->write(u"count.oi"_s, "base: vampire");
        QCOMPARE(World(source, registry.bases()).definition().kind(u"count"_s), Kind::Npc);
    }
};

WS_TEST(BatTest)

} // namespace ws::test

#include "bat_test.moc"
