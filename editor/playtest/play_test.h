#pragma once

#include "editor/document/document.h"
#include "editor/playtest/file_feed.h"
#include "editor/workbench/navigator.h"

#include <QTimer>

namespace ws {

/// The real player as a child process, kept up with the document, and what it has told about its game.
class PlayTest : public QObject {
    Q_OBJECT

public:
    explicit PlayTest(Document& document, QObject* parent = nullptr);
    ~PlayTest() override;

    /// Starts the player, or starts its game again if it is running.
    void play(const PlayRequest& request);
    void stop();
    bool isRunning() const { return m_child != nullptr; }
    /// 0 if it is not running.
    qint64 processId() const;

    /// For the debugger's orders. Does nothing if the player is not running.
    void send(const link::Message& message);
    const link::Clock& clock() const { return m_clock; }
    void setClock(const link::Clock& clock);
    const QList<link::Watch>& watches() const { return m_watches; }
    void setWatched(const link::Watch& watch, bool watched);

    /// The game as last told, on the editor's world; null if there is none. Valid until the next signal
    /// from this or the document.
    const State* state();
    const Spot& playerSpot() const { return m_snapshot.player; }
    /// Those of the last play-test, even once it has ended.
    const QList<link::Played>& commands() const { return m_commands; }
    const PlayRequest& request() const { return m_request; }

signals:
    void runningChanged(bool running);
    /// play() was called.
    void restarted();
    void failed(const QString& headline, const QString& reason);
    void gameChanged();
    void playerMoved(const ws::Spot& spot);
    /// The player shows all edits so far.
    void reloaded(const QStringList& problems);
    void traced(const QList<ws::link::TraceLine>& lines);
    /// The first `kept` are as they were.
    void commandsChanged(int kept);
    void clockChanged();
    void watchesChanged();

private:
    struct Child;

    Status startChild();
    void greetChild();
    void sendStart();
    void sendEdits();
    void take(const link::Message& message);
    void childEnded(const QString& headline);

    Document& m_document;
    std::unique_ptr<Child> m_child;
    QTimer m_editsDue;
    PlayRequest m_request;
    link::Clock m_clock;
    QList<link::Watch> m_watches;
    link::Snapshot m_snapshot;
    std::optional<State> m_state;
    QList<link::Played> m_commands;
};

/// That of a play-test for which none is asked, as of a walkthrough that names none.
constexpr quint64 usualTestSeed = 1;

} // namespace ws
