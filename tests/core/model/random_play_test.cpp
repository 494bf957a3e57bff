#include "tests/core/model/random_world.h"
#include "tests/support/playing.h"
#include "tests/support/test_case.h"

namespace ws::test {

class RandomPlayTest : public QObject {
    Q_OBJECT

    static bool isTree(const State& state)
    {
        return std::ranges::all_of(state.ids(), [&](Id id) {
            for (int depth = 0; depth < 100 && !id.isEmpty(); ++depth) {
                const Id holder = state.location(id);
                if (!holder.isEmpty() && !state.children(holder).contains(id))
                    return false;
                id = holder;
            }
            return id.isEmpty();
        });
    }

    /// Sorted; empty unless the world is a tree.
    static QStringList onStage(const State& state)
    {
        QStringList ids = isTree(state) ? state.ids() : QStringList();
        ids.removeIf(
            [&](const Id& id) { return state.placeOf(id).isEmpty() && !state.isWithin(id, u"door"_s); });
        return ids;
    }

private slots:
    void staysATreeAndUndoesExactly()
    {
        for (quint32 seed = 1; seed <= 25; ++seed) {
            RandomWorld random(seed);
            Playing play(random.load());
            const QStringList things = onStage(play.game.state());
            std::vector<Overlay> history;
            for (int turn = 0; turn < 60; ++turn) {
                const Overlay before = play.game.state().overlay();
                const int depth = play.game.undoDepth();
                play.game.perform(random.action(play.game));
                if (play.game.undoDepth() > depth)
                    history.push_back(before);
                const QStringList now = onStage(play.game.state());
                QVERIFY2(std::ranges::includes(now, things), qPrintable(u"seed %1"_s.arg(seed)));
            }
            for (; !history.empty(); history.pop_back()) {
                QVERIFY(play.game.undo());
                QVERIFY2(play.game.state().overlay() == history.back(), qPrintable(u"seed %1"_s.arg(seed)));
            }
        }
    }

    void resumesAsIfItHadPlayedOn()
    {
        for (quint32 seed = 1; seed <= 16; ++seed) {
            RandomWorld random(seed);
            const Timing timing = seed % 2 == 0 ? Timing::Real : Timing::Turns;
            Playing steady(random.load(), timing);
            QByteArray saved = steady.saved();
            for (int turn = 0; turn < 80; ++turn) {
                Game resumed(steady.world, timing);
                resumed.resume(fitSave(steady.world, *decodeSave({}, saved))->overlay);
                const Action action = random.action(steady.game);
                for (Game* game : {&steady.game, &resumed}) {
                    if (timing == Timing::Real && turn % 4 != 0)
                        game->tick();
                    else
                        game->perform(action);
                }
                saved = encodeSave(saveDataOf(*steady.world, resumed.overlayToSave()));
                QCOMPARE(QString::fromUtf8(saved).split(u'\n'),
                         QString::fromUtf8(steady.saved()).split(u'\n'));
                QCOMPARE(transcriptOf(resumed.state(), resumed.takeEvents()),
                         transcriptOf(steady.game.state(), steady.game.takeEvents()));
            }
        }
    }

    void playsTheSameWithoutTexts()
    {
        for (quint32 seed = 1; seed <= 10; ++seed) {
            RandomWorld random(seed);
            Playing told(random.load());
            Playing silent(told.world);
            silent.game.setTextsWanted(false);
            for (int turn = 0; turn < 50; ++turn) {
                const Action action = random.action(told.game);
                QCOMPARE(silent.game.perform(action).status, told.game.perform(action).status);
            }
            QCOMPARE(silent.saved(), told.saved());
        }
    }

    void keepsSavesThroughAnyEdit()
    {
        for (quint32 seed = 1; seed <= 25; ++seed) {
            RandomWorld random(seed);
            Playing play(random.load());
            for (int turn = 0; turn < 40; ++turn)
                play.game.perform(random.action(play.game));
            const SaveData original = *decodeSave({}, play.saved());
            for (int round = 0; round < 8; ++round) {
                const auto [edited, isRename] = random.loadEdited();
                const auto fitted = fitSave(edited, original);
                QVERIFY(fitted);
                const State state(edited, fitted->overlay);
                QVERIFY2(isTree(state) && onStage(state).contains(state.player()),
                         qPrintable(u"seed %1"_s.arg(seed)));
                if (isRename) {
                    QCOMPARE(onStage(state).size(), onStage(play.game.state()).size());
                    continue;
                }
                // A menu that had to close stays closed.
                const SaveData again = saveDataOf(*edited, fitted->overlay, *fitted);
                if (play.game.menu().isEmpty())
                    QCOMPARE(encodeSave(again).split('\n'), play.saved().split('\n'));
            }
        }
    }
};

WS_TEST(RandomPlayTest)

} // namespace ws::test

#include "random_play_test.moc"
