#pragma once

#include "core/state/state.h"

/// What the player can see and touch. Every verb, description and rule asks here, so they agree.
namespace ws {

/// The place that the player is in.
Id here(const State& state);
/// False only for what is far off on a map so crowded that play is narrowed to the player's part of it.
bool isNearPlayer(const State& state, const Id& id);

/// Whether it gives light itself.
bool shines(const State& state, const Id& id);
bool isLit(const State& state, const Id& place);
/// Openable and not open.
bool isClosed(const State& state, const Id& id);
/// The property that is yes on a holder once the player has looked in that hidden relation to it.
QString searchedName(const Id& relation);
/// Whether its holder lets it be seen: not shut in something opaque, nor hidden and not yet looked for.
bool showsInHolder(const State& state, const Id& id);

/// The things directly in a place, with its doors and visiting scenery, without the player. In id order.
/// On a map with more than a thousand, only those near the player.
QStringList thingsIn(const State& state, const Id& place);
/// What lies within a place at any depth, as near as thingsIn() goes, and has any of these
/// indexedNames(). In id order.
QStringList havingWithin(const State& state, const Id& place, const QStringList& names);
/// Everything that the player can see, held things too, without the player. Holders come before contents.
QStringList scope(const State& state);
bool canSee(const State& state, const Id& id);
/// The closed thing that lies between the player and `id`, if any.
Id barrierTo(const State& state, const Id& id);

/// Carried or worn by the player directly.
bool isHeld(const State& state, const Id& id);
/// The character other than the player who has it, at any depth.
Id keeperOf(const State& state, const Id& id);
/// The ids of the relations in its `holds`.
QStringList relationsHeldBy(const State& state, const Id& id);

struct Exit {
    QString way;    ///< A direction's name or any word.
    QString target; ///< The property's value.
    Id door;        ///< If it goes through one.
    Id place;       ///< Where it leads; empty for a refusal or a target that does not exist.
    std::optional<QPoint> tile;
};
/// The place's travel table, with the `out` of a map that is an icon on another. Compass order first.
std::vector<Exit> exitsOf(const State& state, const Id& place);
/// Where a door, portal or icon leads from `place`; to no place if it is none of these.
Exit exitThrough(const State& state, const Id& gateway, const Id& place);

} // namespace ws
