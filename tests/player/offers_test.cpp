#include "core/engine/open_world.h"
#include "core/sim/scope.h"
#include "core/sim/suggestions.h"
#include "player/runtime/command_log.h"
#include "player/window/things.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_case.h"

#include <algorithm>

namespace ws::test {

/// Keys and mouse both choose from the things panel and the things' menus.
class OffersTest : public QObject {
    Q_OBJECT

    static std::vector<Action> offers(const State& state)
    {
        std::vector<Action> actions;
        for (const ThingsLine& line : thingsLines(state, {-1000, -1000, 2000, 2000})) {
            if (!line.action.verb.isEmpty())
                actions.push_back(line.action);
            if (!line.thing.isEmpty())
                std::ranges::copy(sensibleActions(state, line.thing), std::back_inserter(actions));
        }
        return actions;
    }

    static QStringList storyEffects(const Overlay& before, const State& state)
    {
        QStringList effects = effectsSince(before, state);
        effects.sort();
        return effects;
    }

private slots:
    void theSampleCanBeWonFromWhatIsOffered()
    {
        const std::shared_ptr<World> world = *openWorld(sourcePath(u"sample-world"_s));
        QByteArray story;
        for (const QString& path : world->files().list().filter(u".walk"_s)) {
            if (const QByteArray text = *world->files().read(path); text.contains("ended = won"))
                story = text;
        }
        Session session(world, Timing::Real, {}, 1);
        QVERIFY(session.resume());
        Game& game = session.game();
        for (const QString& line : QString::fromUtf8(story).split(u'\n')) {
            if (!line.startsWith(u"> "))
                continue;
            const std::vector<Action> offered = offers(game.state());
            const Overlay before = game.state().overlay();
            session.submit(line.mid(2));
            const QStringList wanted = storyEffects(before, game.state());
            if (wanted.isEmpty() || line.startsWith(u"> go to") || line.startsWith(u"> step") ||
                line.startsWith(u"> choose"))
                continue;
            const auto does = [&](const Action& action) {
                if (action.verb == u"examine")
                    return false;
                game.undo();
                game.perform(action);
                return storyEffects(before, game.state()) == wanted;
            };
            QVERIFY2(std::ranges::any_of(offered, does), qPrintable(line));
        }
        QCOMPARE(game.state().get(gameId, u"ended"), u"won"_s);
    }
};

WS_TEST(OffersTest)

} // namespace ws::test

#include "offers_test.moc"
