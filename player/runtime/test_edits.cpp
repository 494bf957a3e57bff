#include "player/runtime/test_edits.h"

#include "core/sim/menu.h"
#include "core/sim/paths.h"

namespace ws {
namespace {

/// A map without a tile is entered at its `entry`, or else near its middle.
Placement playerPlacementAt(const State& state, const Spot& spot)
{
    const TileMap* map = state.world().map(spot.place);
    if (!map)
        return {.location = spot.place};
    const QPoint wanted =
        spot.tile.value_or(parsePoint(state.get(spot.place, u"entry")).value_or(map->bounds().center()));
    return {.location = spot.place,
            .tile = nearestFreeTile(state, spot.place, wanted, state.player()).value_or(wanted)};
}

Status setPlacementValue(Game& game, const link::SetValue& change)
{
    const State& state = game.state();
    Placement placement = state.placement(change.id);
    const QString text = fold(change.value.value_or(QString()).trimmed());
    bool isSound = true;
    if (!change.value) {
        placement = state.definition().placement(change.id);
    } else if (change.name == u"location") {
        const Spot spot = parseSpot(text).value_or(Spot());
        isSound = text.isEmpty() ? change.id != state.player() : state.exists(spot.place);
        placement = {.location = spot.place, .tile = spot.tile};
    } else if (change.name == u"relation") {
        const RelationInfo* relation = state.definition().vocabulary().relation(text);
        isSound = relation != nullptr;
        placement.relation = relation ? relation->id : Id();
    } else {
        QPoint tile = placement.tile.value_or(QPoint());
        (change.name == u"x" ? tile.rx() : tile.ry()) = text.toInt(&isSound);
        placement.tile = tile;
    }
    if (!isSound || !game.move(change.id, placement))
        return Failure{Tr::tr("%1.%2 cannot be \"%3\".").arg(change.id, change.name, text)};
    return {};
}

} // namespace

QStringList applyFiles(EditedSource& files, const link::Files& changes)
{
    for (auto file = changes.written.cbegin(); file != changes.written.cend(); ++file)
        files.write(file.key(), *file);
    for (const QString& path : changes.removed)
        files.remove(path);
    return changes.written.keys() + changes.removed;
}

void applyPatches(World& world, const QList<link::LayerPatch>& patches)
{
    for (const link::LayerPatch& patch : patches) {
        const auto held = world.assets().layer(patch.path, patch.isLowest);
        if (!held)
            continue;
        LayerFile layer = **held;
        for (const link::LayerPatch::Row& row : patch.rows)
            layer.cells.writeRow(row.start, {row.cells.constData(), size_t(row.cells.size())});
        world.assets().setLayer(patch.path, layer);
    }
}

void prepareStart(State& state, const link::Start& start)
{
    if (start.minuteOfDay)
        state.set(gameId, u"time"_s, writeTime(*start.minuteOfDay));
    if (state.exists(start.spot.place) && isPlace(state.kind(start.spot.place)))
        state.place(state.player(), playerPlacementAt(state, start.spot));
    for (const Id& id : start.inHand) {
        if (state.exists(id) && isThing(state.kind(id)))
            state.place(id, {.location = state.player()});
    }
}

Status teleport(Game& game, const Spot& spot)
{
    const State& state = game.state();
    const bool isAPlace = state.exists(spot.place) && isPlace(state.kind(spot.place));
    // A conversation does not come along.
    if (isAPlace)
        closeMenu(game.state());
    if (!isAPlace || !game.move(state.player(), playerPlacementAt(state, spot)))
        return Failure{Tr::tr("There is no place \"%1\" to teleport to.").arg(spot.place)};
    return {};
}

Status setValue(Game& game, const link::SetValue& change)
{
    const QString& name = change.name;
    if (!game.state().exists(change.id))
        return Failure{Tr::tr("There is no object \"%1\".").arg(change.id)};
    if (isPlacementName(name))
        return setPlacementValue(game, change);
    const PropertyInfo* info = findProperty(name, game.state().kind(change.id));
    if (name == u"id" || name == u"base" || isRuleName(name) || (info && info->readOnly))
        return Failure{Tr::tr("Play cannot change %1.%2.").arg(change.id, name)};
    if (change.value && info && info->type == ValueType::Time && !parseTime(*change.value))
        return Failure{Tr::tr("%1.%2 takes a time such as 18:30.").arg(change.id, name)};
    if (change.value)
        game.state().set(change.id, name, *change.value);
    else
        game.state().reset(change.id, name);
    return {};
}

} // namespace ws
