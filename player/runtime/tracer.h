#pragma once

#include "core/link/messages.h"
#include "player/runtime/session.h"

namespace ws {

/// Notes for the debugger which rules run and why commands are refused, and looks out for its watches.
class Tracer : public QObject {
public:
    explicit Tracer(Session& session);

    void add(link::TraceLine line);
    /// Since the last time.
    link::Trace takeLines();

    void setWatches(const QList<link::Watch>& watches);
    /// Why a watch wants the clock paused, if one has since the last time.
    QString takeHit();
    /// For a change that is the debugger's own.
    void forgetHits();

private:
    struct Watched {
        link::Watch watch;
        QString value;
    };

    void attach();
    QString valueOf(const link::Watch& watch) const;

    Session& m_session;
    QList<link::TraceLine> m_lines;
    int m_linesLeftOut = 0;
    std::vector<Watched> m_watched;
    std::optional<link::TraceLine> m_hit;
};

} // namespace ws
