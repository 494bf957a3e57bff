#include "core/engine/open_world.h"
#include "core/parser/interpreter.h"
#include "core/save/save.h"
#include "core/sim/scope.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_case.h"

#include <algorithm>

namespace ws::test {

class SampleTest : public QObject {
    Q_OBJECT

    static void typeAll(Game& game, const QStringList& lines)
    {
        Interpreter interpreter(game);
        for (const QString& line : lines)
            QVERIFY2(interpreter.submit(line).understood, qPrintable(line));
    }

    std::shared_ptr<World> m_sample;

private slots:
    void initTestCase() { m_sample = *openWorld(sourcePath(u"sample-world"_s)); }

    void everyoneWithAScheduleGetsAboutInADay()
    {
        Game game(m_sample, Timing::Turns, shippedBehaviours());
        game.start(1);
        const QStringList people = game.state().having(u"schedule"_s);
        QVERIFY(people.size() >= 6);
        QHash<Id, QSet<Id>> haunts;
        for (int hour = 0; hour < 24; hour += 2) {
            game.perform({.verb = u"wait"_s, .count = 120});
            for (const Id& person : people)
                haunts[person].insert(game.state().location(person));
        }
        for (const Id& person : people)
            QVERIFY2(haunts[person].size() >= 2, qPrintable(person));
    }

    void theBatFlitsAboutByItsScript()
    {
        Game game(m_sample, Timing::Real, shippedBehaviours());
        game.start(1);
        game.state().place(game.state().player(), {u"mine"_s, u"in"_s, QPoint(14, 14)});
        QSet<QPoint> perches;
        for (int tick = 0; tick < 60; ++tick) {
            game.tick();
            perches.insert(*game.state().tileIn(u"bat"_s, u"mine"_s));
        }
        QVERIFY(perches.size() > 2);
        QCOMPARE(std::ranges::count(game.takeEvents(), Event::Kind::Error, &Event::kind), 0);
    }

    void theAddOnJoinsAGameUnderWay()
    {
        Game before(m_sample, Timing::Turns, shippedBehaviours());
        before.start(1);
        typeAll(before, {u"go to ollerton"_s, u"talk to farmer"_s, u"out"_s});
        const SaveData save = saveDataOf(*m_sample, before.overlayToSave());

        const std::shared_ptr<World> larger =
            *openWorld(sourcePath(u"sample-world"_s), {sourcePath(u"sample-add-on"_s)});
        const Result<FittedSave> fitted = fitSave(larger, save);
        QVERIFY(fitted);
        QCOMPARE(fitted->notes, QStringList());
        Game after(larger, Timing::Turns, shippedBehaviours());
        after.resume(fitted->overlay);
        typeAll(after, {u"go to thursby"_s, u"give turnip to almanac"_s});
        QCOMPARE(here(after.state()), u"thursby"_s);
        QVERIFY(isHeld(after.state(), u"straw-hat"_s));
    }
};

WS_TEST(SampleTest)

} // namespace ws::test

#include "sample_test.moc"
