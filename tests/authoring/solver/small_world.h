#pragma once

#include "core/world/world.h"

namespace ws::test {

enum class Setting {
    Rooms,   ///< Locks, one-way exits, containers, darkness, ties, menus, counters and chance.
    Race,    ///< With timers and `when.minute` too.
    Morning, ///< With schedules and hours, and an end after a few minutes.
    Day,     ///< The same, through every minute of the day.
    Map,     ///< Tiles, with gates, plates and blocks.
};

/// A random puzzle that is small enough for brute force.
struct SmallWorld {
    QString sheets;
    QByteArrayList drawing;
    bool readsClock = false;
    QSet<QString> features;

    std::shared_ptr<World> load() const;
};

SmallWorld smallWorld(Setting setting, quint32 seed);

} // namespace ws::test
