#pragma once

#include "core/link/messages.h"
#include "player/runtime/session.h"

namespace ws {

/// What `now` has that `before` had not, as conditions in the syntax of rules. Only what a story turns on:
/// not the clock, facings or the engine's own state.
QStringList effectsSince(const Overlay& before, const State& now);

/// The commands of a play-test, each with the game as it was before, to record them or go back to one.
/// Make it before anything else that takes the game's events.
class CommandLog : public QObject {
    Q_OBJECT

public:
    explicit CommandLog(Session& session);

    Status rewindTo(int command);

signals:
    void changed(const ws::link::History& history);

private:
    struct Entry {
        link::Played played;
        SaveData before;
        int undoDepth = 0; ///< Before it; -1 once the game can no longer undo it.
    };

    void begin(const QString& line, const Action& action);
    void finish(bool understood);
    void dropUndone();
    void keepOnly(size_t count);

    Session& m_session;
    std::vector<Entry> m_entries;
    Entry m_running;
    Overlay m_overlayBefore;
};

} // namespace ws
