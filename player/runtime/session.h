#pragma once

#include "core/parser/interpreter.h"
#include "core/save/save.h"
#include "player/runtime/save_store.h"

#include <QElapsedTimer>
#include <QObject>

namespace ws {

/// A world in play, with its save. Keys, clicks and typed lines all go through it.
class Session : public QObject {
    Q_OBJECT

public:
    /// Call resume() or restart() before playing. `seed` is for new games; without it, each has its own.
    Session(std::shared_ptr<World> world, Timing timing, SaveStore store = {},
            std::optional<quint64> seed = {});

    /// Goes on from the save, or starts if there is none. Either way the game's events tell the place.
    /// Fails, and will not write the save, if that is damaged, newer, another world's or in use.
    Status resume();
    /// Starts again, keeping the old save as a backup.
    Status restart();
    /// Starts a new game that goes without reading or writing the automatic save.
    void playWithoutSaving();
    /// Whether there is a game to show: resume(), restart() or the like has succeeded.
    bool hasStarted() const { return m_started; }
    bool isSaving() const { return m_maySave; }

    /// restart() and loadSlot() make a new Game, so do not keep the reference.
    Game& game() { return *m_game; }
    const State& state() const { return m_game->state(); }
    const World& world() const { return *m_world; }
    const SaveStore& store() const { return m_store; }
    /// Draw with these, so that the game can tell of a script whose `draw` fails.
    const BehaviourRegistry& behaviours() const { return m_behaviours; }
    QString title() const;
    /// What no longer applies in the save that this game went on from, since the world has changed.
    const QStringList& updateNotes() const { return m_resumed.notes; }

    /// The caller carries out the reading's request.
    Interpreter::Reading submit(const QString& line);
    Outcome perform(const Action& action);
    /// As typing `undo` does, it takes back a whole walk at once.
    bool undo();
    /// Goes back to before what ended the game, even if that was no command.
    void takeBackEnding();

    /// After an ending, saves the moment before it. A failure's message says where a copy went, if one did.
    Status save();
    /// Saves if something has changed and the last try was a while ago. Call it as often as is handy.
    Status autosave();
    /// As save(), and keeps this moment in a slot of its own, since the automatic save soon moves on.
    Status saveForRestoring();
    /// Goes back to the last saveForRestoring().
    Status restoreSaved();
    Status saveSlot(const QString& name);
    Status loadSlot(const SaveSlot& slot);

    /// The game as a save would hold it, which outlives edits to the world.
    SaveData snapshot();
    Status restore(const SaveData& snapshot);
    /// Keeps what has been played while `change` alters the world.
    Status reload(const std::function<void(World&)>& change);
    /// Starts a new game from what `prepare` makes of the sheets' state, and plays `lines` with text timing.
    /// Later new games have the same seed.
    void startTest(quint64 seed, const std::function<void(State&)>& prepare, const QStringList& lines);

signals:
    /// There is a new Game, which has not run anything yet: the time to set its hooks.
    void gameMade();
    /// A new or loaded game stands at its beginning, and earlier commands no longer lead to it.
    void gameBegun();
    /// A save was loaded that has updateNotes().
    void saveAdapted();
    void worldReloaded();
    /// There is a new Game, or the old one has jumped to another state.
    void gameReplaced();
    /// Before and after each command. `line` is what was typed, or empty for an action.
    void commandStarting(const QString& line, const ws::Action& action);
    void commandFinished(bool understood);

private:
    void makeGame(Timing timing);
    void startGame();
    void resumeGame(FittedSave fitted);
    Status loadFile(const QString& path);
    void undoToFirstStep();

    std::shared_ptr<World> m_world;
    Timing m_timing;
    BehaviourRegistry m_behaviours;
    SaveStore m_store;
    std::optional<quint64> m_seed;
    std::unique_ptr<Game> m_game;
    std::unique_ptr<Interpreter> m_interpreter;
    FittedSave m_resumed;
    /// For each command that can be undone, whether it was a step that changed nothing but the player's tile.
    std::vector<bool> m_mereSteps;
    bool m_started = false;
    bool m_maySave = false;
    std::optional<quint64> m_savedRevision;
    QElapsedTimer m_sinceSave;
};

} // namespace ws
