#include "core/files/limits.h"
#include "core/state/internals.h"
#include "core/state/state.h"

#include <algorithm>

// The part of State that knows what is where.
namespace ws {
namespace {

/// Those of `stated` that play has not moved, with those that it has moved here, in id order.
QStringList mergedChildren(const std::set<Id>& stated, const std::set<Id>& moved, const Overlay& overlay)
{
    QStringList ids;
    ids.reserve(static_cast<qsizetype>(stated.size() + moved.size()));
    auto arrival = moved.begin();
    for (const Id& id : stated) {
        for (; arrival != moved.end() && *arrival < id; ++arrival)
            ids.append(*arrival);
        if (!overlay.placements.contains(id))
            ids.append(id);
    }
    for (; arrival != moved.end(); ++arrival)
        ids.append(*arrival);
    return ids;
}

} // namespace

void State::noteContentsRead(const Id& holder) const
{
    if (m_observer)
        m_observer->readContents(holder);
}

Placement State::placement(const Id& id) const
{
    noteRead(id, u"location");
    const auto moved = m_overlay.placements.constFind(id);
    return moved == m_overlay.placements.cend() ? definition().placement(id) : *moved;
}

Id State::location(const Id& id) const
{
    noteRead(id, u"location");
    const auto moved = m_overlay.placements.constFind(id);
    return moved == m_overlay.placements.cend() ? definition().location(id) : moved->location;
}

int State::heightOf(const Id& id) const
{
    int height = 0;
    // Not children(): an observer would then hear that every step depends on all that is carried.
    for (const Id& child :
         mergedChildren(definition().placed().children(id), m_moved.children(id), m_overlay))
        height = qMax(height, 1 + heightOf(child));
    return height;
}

bool State::place(const Id& id, Placement placement)
{
    if (!exists(id))
        return false;
    noteRead(id, u"location");
    const Id& holder = placement.location;
    if (holder.isEmpty()) {
        placement = {};
    } else if (holder != location(id)) {
        int depth = 0;
        for (Id above = holder; !above.isEmpty(); above = location(above)) {
            if (above == id || ++depth > limits::locationDepth)
                return false;
        }
        if (!exists(holder) || depth + heightOf(id) > limits::locationDepth)
            return false;
    }
    if (!holder.isEmpty() && placement.relation.isEmpty())
        placement.relation = defaultRelation(definition().vocabulary(), kind(holder), get(holder, u"holds"));

    const auto moved = m_overlay.placements.constFind(id);
    const auto old = moved == m_overlay.placements.cend() ? std::nullopt : std::optional(*moved);
    const auto now = placement == definition().placement(id) ? std::nullopt : std::optional(placement);
    if (now != old) {
        m_journal.push_back({id, u"location"_s, std::nullopt, old});
        writePlacement(id, now);
    }
    return true;
}

void State::writePlacement(const Id& id, const std::optional<Placement>& placement)
{
    ++m_revision;
    if (const auto old = m_overlay.placements.constFind(id); old != m_overlay.placements.cend())
        m_moved.remove(id, old->location, old->tile);
    if (placement) {
        m_overlay.placements.insert(id, *placement);
        m_moved.insert(id, placement->location, placement->tile);
    } else {
        m_overlay.placements.remove(id);
    }
}

QStringList State::children(const Id& holder) const
{
    noteContentsRead(holder);
    return mergedChildren(definition().placed().children(holder), m_moved.children(holder), m_overlay);
}

QStringList State::untiledChildren(const Id& holder) const
{
    noteContentsRead(holder);
    return mergedChildren(definition().placed().withoutTile(holder), m_moved.withoutTile(holder), m_overlay);
}

qsizetype State::crowdIn(const Id& holder) const
{
    noteContentsRead(holder);
    return static_cast<qsizetype>(definition().placed().children(holder).size() +
                                  m_moved.children(holder).size());
}

bool State::visits(const Id& id, const Id& place) const
{
    return definition().visit(id, place) && !changedValue(id, removedName);
}

QStringList State::visitors(const Id& place) const
{
    QStringList ids;
    for (const Id& id : definition().visiting().children(place)) {
        if (!changedValue(id, removedName))
            ids.append(id);
    }
    return ids;
}

std::vector<ObjectOnTile> State::objectsIn(const Id& place, const QRect& area) const
{
    noteContentsRead(place);
    std::vector<ObjectOnTile> found;
    definition().placed().collect(place, area, found);
    if (!m_overlay.placements.isEmpty())
        std::erase_if(found,
                      [&](const ObjectOnTile& entry) { return m_overlay.placements.contains(entry.id); });
    m_moved.collect(place, area, found);

    const auto residents = static_cast<qsizetype>(found.size());
    definition().visiting().collect(place, area, found);
    const auto isRemoved = [&](const ObjectOnTile& entry) {
        return changedValue(entry.id, removedName) != nullptr;
    };
    found.erase(std::remove_if(found.begin() + residents, found.end(), isRemoved), found.end());

    const auto rank = [](const ObjectOnTile& entry) {
        return std::tuple(entry.tile.y(), entry.tile.x(), QStringView(entry.id));
    };
    std::ranges::sort(found, {}, rank);
    found.erase(std::ranges::unique(found, {}, rank).begin(), found.end());
    return found;
}

QStringList State::objectsAt(const Id& place, QPoint tile) const
{
    QStringList ids;
    for (const ObjectOnTile& entry : objectsIn(place, QRect(tile, tile)))
        ids.append(entry.id);
    return ids;
}

Id State::placeOf(const Id& id) const
{
    Id above = id;
    while (!above.isEmpty() && !isPlace(kind(above)))
        above = location(above);
    return above;
}

bool State::isWithin(const Id& id, const Id& holder) const
{
    if (visits(id, holder))
        return true;
    for (Id above = location(id); !above.isEmpty(); above = location(above)) {
        if (above == holder || visits(above, holder))
            return true;
        if (isPlace(kind(above)))
            break;
    }
    return false;
}

std::optional<QPoint> State::tileIn(const Id& id, const Id& place) const
{
    for (Id below = id; !below.isEmpty();) {
        if (const Spot* visit = definition().visit(below, place);
            visit && visit->tile && visits(below, place))
            return visit->tile;
        const Id above = location(below);
        if (above == place)
            return placement(below).tile;
        if (above.isEmpty() || isPlace(kind(above)))
            break;
        below = above;
    }
    return std::nullopt;
}

} // namespace ws
