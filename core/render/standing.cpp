#include "core/render/standing.h"

#include <algorithm>
#include <cmath>

namespace ws {
namespace {

/// How much higher than its holder a thing is shown, in tiles.
constexpr double restingHeight = 0.25;

bool showsOnHolder(const QString& relation)
{
    return relation == u"on" || relation == u"tied" || relation == u"bolted";
}

int rankInRow(Kind kind)
{
    switch (kind) {
    case Kind::Portal:
        return 0;
    case Kind::Item:
        return 2;
    case Kind::Npc:
        return 3;
    case Kind::Player:
        return 4;
    default:
        return 1;
    }
}

/// One who walks between two rows belongs to the nearer, so that nothing there covers their feet.
bool isBehind(const Standing& one, const Standing& other)
{
    const auto depth = [](const Standing& object) {
        return std::tuple(std::ceil(object.tile.y()), rankInRow(object.kind), object.tile.y(),
                          object.tile.x());
    };
    const auto order = depth(one) <=> depth(other);
    return order == std::partial_ordering::equivalent ? one.id < other.id : std::is_lt(order);
}

} // namespace

std::vector<Standing> standingIn(const State& state, const View& view, const QRect& tiles)
{
    std::vector<Standing> onMap;
    for (const ObjectOnTile& object : state.objectsIn(view.place, tiles)) {
        if (!view.poses.contains(object.id))
            onMap.push_back({object.id, object.tile, state.kind(object.id)});
    }
    for (auto pose = view.poses.begin(); pose != view.poses.end(); ++pose) {
        if (!pose->hidden && QRectF(tiles).contains(pose->tile) && state.exists(pose.key()))
            onMap.push_back({pose.key(), pose->tile, state.kind(pose.key()), &*pose});
    }
    std::sort(onMap.begin(), onMap.end(), isBehind);

    std::vector<Standing> shown;
    shown.reserve(onMap.size());
    for (const Standing& object : onMap) {
        shown.push_back(object);
        if (isPlace(object.kind) || isCharacter(object.kind))
            continue;
        for (const Id& child : state.children(object.id)) {
            if (showsOnHolder(state.placement(child).relation))
                shown.push_back({child, object.tile - QPointF(0, restingHeight), state.kind(child)});
        }
    }
    return shown;
}

QList<QPoint> tilesOnMap(const State& state, const Id& id, const Id& map)
{
    QList<QPoint> tiles;
    if (id == map || !state.exists(id))
        return tiles;
    const Placement placement = state.placement(id);
    if (const auto tile = placement.location == map ? placement.tile : state.tileIn(id, map))
        tiles.append(*tile);
    for (const QStringView name : {u"between", u"also"})
        for (const Spot& spot : parseSpots(state.get(id, name)))
            if (spot.place == map && spot.tile && !tiles.contains(*spot.tile))
                tiles.append(*spot.tile);
    return tiles;
}

} // namespace ws
