#pragma once

#include "core/save/save.h"
#include "core/sheet/values.h"

#include <variant>

/// What the editor and the player of a play-test tell each other. Each message lists its fields for the
/// channel in `fields()`.
namespace ws::link {

#define WS_FIELDS(...)                                                                                       \
    auto fields()                                                                                            \
    {                                                                                                        \
        return std::tie(__VA_ARGS__);                                                                        \
    }

// From the editor.

/// Cells of a layer that the player already has, so that a dab on a huge map costs only the dab.
struct LayerPatch {
    struct Row {
        QPoint start;
        QList<Cell> cells;
        WS_FIELDS(start, cells)
    };
    QString path;
    bool isLowest = false;
    QList<Row> rows;
    WS_FIELDS(path, isLowest, rows)
};

/// The files that differ from what the player has. The first message of a play-test.
struct Files {
    QMap<QString, QByteArray> written;
    QStringList removed;
    QList<LayerPatch> patches;
    WS_FIELDS(written, removed, patches)
};

/// Starts a new game; see PlayRequest.
struct Start {
    Spot spot;
    std::optional<int> minuteOfDay;
    QStringList inHand;
    quint64 seed = 1;
    QStringList commands;
    WS_FIELDS(spot, minuteOfDay, inHand, seed, commands)
};

/// With no value, goes back to what the sheets say.
struct SetValue {
    Id id;
    QString name;
    std::optional<QString> value;
    WS_FIELDS(id, name, value)
};

struct Teleport {
    Spot spot;
    WS_FIELDS(spot)
};

/// Also from the player, when a watch has paused the clock.
struct Clock {
    bool paused = false;
    double speed = 1;
    WS_FIELDS(paused, speed)
};

/// One tick of a real clock, or a whole minute.
struct Advance {
    bool wholeMinute = false;
    WS_FIELDS(wholeMinute)
};

/// A property whose change pauses the clock, or a rule whose running does.
struct Watch {
    Id id;
    QString name;
    bool operator==(const Watch&) const = default;
    WS_FIELDS(id, name)
};

struct Watches {
    QList<Watch> watches;
    WS_FIELDS(watches)
};

/// To the moment before the command of that number.
struct Rewind {
    int command = 0;
    WS_FIELDS(command)
};

/// Puts the game's window in front of the editor's.
struct ComeForward {
    WS_FIELDS()
};

// From the player.

/// The game as it stands. Sent a few times a second while it changes.
struct Snapshot {
    SaveData save;
    Spot player;
    WS_FIELDS(save, player)
};

/// The answer to Files, once the game shows them.
struct Reloaded {
    QStringList problems;
    WS_FIELDS(problems)
};

struct TraceLine {
    enum class Kind { Command, Rule, Refusal, Pause, Problem };
    Kind kind = Kind::Command;
    QString text;
    SourceLocation where; ///< Without a path if it has no source.
    WS_FIELDS(kind, text, where)
};

struct Trace {
    QList<TraceLine> lines;
    WS_FIELDS(lines)
};

/// A command, a single step that changed or said something, or a walk of steps that did not.
struct Played {
    QString line; ///< As it could be typed. Empty for a walk.
    bool isStep = false;
    qint64 minute = 0; ///< When it began; see absoluteMinute().
    Spot start;
    Spot end;
    QStringList effects; ///< What it changed, as conditions that then held.
    QString reply;       ///< The start of it.
    bool understood = true;
    WS_FIELDS(line, isStep, minute, start, end, effects, reply, understood)
};

/// The game's commands are now the first `kept` of those told so far, and then `added`.
struct History {
    int kept = 0;
    QList<Played> added;
    WS_FIELDS(kept, added)
};

#undef WS_FIELDS

using Message = std::variant<Files, Start, SetValue, Teleport, Clock, Advance, Watches, Rewind, ComeForward,
                             Snapshot, Reloaded, Trace, History>;

} // namespace ws::link
