#pragma once

#include "player/runtime/command_log.h"
#include "player/runtime/launch.h"
#include "player/runtime/test_edits.h"
#include "player/runtime/ticker.h"
#include "player/runtime/tracer.h"

#include <QLocalSocket>

namespace ws {

/// The player's end of a play-test: it plays the editor's files, obeys the debugger and reports back.
class EditorLink : public QObject {
    Q_OBJECT

public:
    /// Waits for the editor's unsaved files, and loads the world with them.
    static Result<std::unique_ptr<EditorLink>> open(const Launch& launch);
    ~EditorLink() override;

    Session& session() { return *m_session; }
    /// From now on it takes the editor's messages, of which the first starts the game.
    void serve(Ticker& ticker);

signals:
    void started();
    /// Also after started().
    void calledForward();
    /// The debugger has changed the game's state.
    void edited();
    /// Before edited(), if that has put the player somewhere else.
    void playerMoved();
    void reloaded(const QStringList& paths, const QStringList& problems);
    /// `reason` is a watch's, if one did it.
    void pausedChanged(bool paused, const QString& reason);
    void editorLeft();

private:
    EditorLink() = default;

    void readMessages();
    void handle(const link::Files& files);
    void handle(const link::Start& start);
    void handle(const link::SetValue& change);
    void handle(const link::Teleport& teleport);
    void handle(const link::Clock& clock);
    void handle(const link::Advance& advance);
    void handle(const link::Watches& watches);
    void handle(const link::Rewind& rewind);
    void handle(const link::ComeForward& /*message*/) { emit calledForward(); }
    void handle(const auto& /*meantForTheEditor*/) {}

    void showReloaded(const QStringList& paths, const Status& status);
    void editGame(const std::function<Status(Game&)>& edit);
    void finishEdit(const Status& status);
    void noteChange();
    void report();

    QLocalSocket m_socket;
    std::shared_ptr<EditedSource> m_files;
    std::shared_ptr<World> m_world;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<CommandLog> m_log;
    std::unique_ptr<Tracer> m_tracer;
    Ticker* m_ticker = nullptr;
    link::Clock m_clock;
    QTimer m_nextReport;
    QStringList m_firstPaths;
    QMap<QString, QStringList> m_errorsByFile;
};

} // namespace ws
