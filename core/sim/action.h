#pragma once

#include "core/files/diagnostic.h"

#include <QPoint>
#include <optional>

namespace ws {

/// What a key, a click, a typed command or the solver asks the player to do.
///
/// `verb` is a verb's id, or one of three that no rule sees: `step` (way, count), `go-to` (noun or
/// tile) and `choose` (count, from 1). `go` takes a way, or as its noun a door, portal or map icon to
/// enter. `put` and `look` take a relation's id as their way. `ask` takes a topic, and in `second` the
/// thing that the topic names, if any. `wait` takes a count. `lock`, `unlock`, `bolt` and `unbolt` find
/// the key or tool among what is held if none is named.
struct Action {
    QString verb;
    Id noun;
    Id second;
    QString way;
    QString topic;
    int count = 1;
    std::optional<QPoint> tile;
    bool operator==(const Action&) const = default;
};

struct Outcome {
    enum class Status {
        Done,
        Stopped,    ///< A rule said `stop`.
        Refused,    ///< It took its time, but the verb could not be done.
        RolledBack, ///< A rule ran past a limit, and nothing changed.
    };
    Status status = Status::Done;
    QString reply; ///< If refused, the reply's name, such as `locked`.
};

/// Something to show. Its effect on the state has already happened.
struct Event {
    enum class Kind {
        Text,    ///< text
        Speech,  ///< object speaks text
        Heading, ///< text is the name of the place `object`, whose Description follows
        Description,
        Walk,    ///< object went along path, which starts with the tile that it left
        Pause,   ///< seconds
        Sound,   ///< text is the file's path
        Arrival, ///< The player came to the place `object`.
        Ending,  ///< text says that the game is won or lost
        Error,   ///< text names the file and line of a rule or script that failed
    };
    Kind kind = Kind::Text;
    QString text;
    Id object;
    QList<QPoint> path;
    double seconds = 0;
};
using Events = std::vector<Event>;

} // namespace ws
