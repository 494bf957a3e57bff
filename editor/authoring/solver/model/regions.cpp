#include "editor/authoring/solver/model/regions.h"

#include "core/sim/paths.h"
#include "core/sim/scope.h"
#include "core/state/internals.h"

namespace ws::solver {

size_t Region::indexOf(QPoint tile) const
{
    return static_cast<size_t>(tile.y() - bounds.top()) * bounds.width() + (tile.x() - bounds.left());
}

bool Region::contains(QPoint tile) const
{
    return bounds.contains(tile) && tiles[indexOf(tile)];
}

std::optional<QPoint> Region::beside(QPoint tile) const
{
    for (const QPoint side : {sides[2], sides[3], sides[1], sides[0], QPoint()}) {
        if (contains(tile + side))
            return tile + side;
    }
    return std::nullopt;
}

QList<QPoint> Region::waypoints(QPoint from, QPoint to) const
{
    QHash<QPoint, QPoint> onwards{{to, {}}};
    for (std::deque<QPoint> frontier{to}; !frontier.empty() && !onwards.contains(from);
         frontier.pop_front()) {
        for (const QPoint side : sides) {
            if (const QPoint tile = frontier.front() + side; contains(tile) && !onwards.contains(tile)) {
                onwards.insert(tile, -side);
                frontier.push_back(tile);
            }
        }
    }
    QList<QPoint> corners;
    for (QPoint tile = from; tile != to && onwards.contains(tile);) {
        const QPoint heading = onwards[tile];
        tile += heading;
        if (onwards[tile] != heading)
            corners.append(tile);
    }
    return corners;
}

Regions::Regions(const Slice& slice, const Triggers& triggers, const Traits& traits, Budget& budget)
    : m_slice(slice), m_triggers(triggers), m_traits(traits), m_budget(budget)
{
    if (!slice.hasMaps())
        return;
    const State& sheets = slice.sheets();
    Subjects altered;
    slice.forEachEffect([&](const RuleFacts&, const Effect& effect) {
        if (effect.kind == Effect::Kind::Set && isMechanical(effect.name))
            altered.add(effect.who);
        m_hasSpawnedFeatures |= effect.kind == Effect::Kind::Spawn;
    });
    for (const Id& id : slice.things()) {
        const Kind kind = sheets.kind(id);
        const bool isFeature = kind == Kind::Door || kind == Kind::Portal ||
                               slice.mayHave(id, u"pushable"_s) || triggers.has(id, Occasion::Step) ||
                               slice.mayBlock(id) || (slice.mayHave(id, u"solid"_s) && altered.contains(id));
        const bool staysHome =
            kind == Kind::Npc
                ? !traits.isMovedByRule(id) && !slice.mayHave(id, u"schedule"_s) && !altered.contains(id)
                : !traits.mayMove(sheets, id);
        if (!isFeature || id == sheets.player())
            continue;
        if (!staysHome || slice.opacity())
            m_changeable[{}].append(id);
        else if (kind == Kind::Door || altered.contains(id))
            m_changeable[sheets.location(id)].append(id);
    }
    for (const Id& place : sheets.definition().places()) {
        if (traits.isMovedByRule(place))
            m_changeable[{}].append(place);
    }
}

Regions::Feature Regions::featureOf(const State& state, const Id& id, const Id& place) const
{
    const Id sheet = state.sheetOf(id);
    const Kind kind = state.kind(id);
    if (!exitThrough(state, id, place).place.isEmpty())
        return Feature::Gateway;
    if (kind == Kind::Door && state.flag(id, u"openable")) {
        // Walking into a shut gate opens it.
        if (isClosed(state, id))
            return state.flag(id, u"locked") ? Feature::Obstacle : Feature::Trigger;
    } else if (state.flag(id, u"solid") || state.flag(id, u"pushable")) {
        const bool movesOn = kind == Kind::Npc && (m_slice.roams(sheet) || givesWay(state, id));
        if (!movesOn && id != state.player())
            return Feature::Obstacle;
    }
    return m_triggers.has(sheet, Occasion::Step) ? Feature::Trigger : Feature::None;
}

Regions::Feature Regions::featureAt(const State& state, const Layout& layout, const TileMap& map,
                                    QPoint tile) const
{
    if (!isOpenGround(state, map, tile))
        return Feature::Obstacle;
    return layout.features.value(tile, m_traits.readsTiles() ? Feature::Trigger : Feature::None);
}

Regions::Layout& Regions::layoutOf(const State& state, const TileMap& map, const Id& place)
{
    QStringList changeable = m_changeable.value(place) + m_changeable.value({});
    for (const Id& id : m_hasSpawnedFeatures ? state.children(place) : QStringList()) {
        if (id.contains(u'~'))
            changeable.append(id);
    }
    std::vector<int> key;
    for (const Id& id : std::as_const(changeable)) {
        const Placement placement = state.placement(id);
        const Feature feature =
            placement.location == place && placement.tile ? featureOf(state, id, place) : Feature::None;
        if (feature != Feature::None)
            key.insert(key.end(), {placement.tile->x(), placement.tile->y(), static_cast<int>(feature)});
    }
    for (const QString& name :
         state.changedCells(place).isEmpty() ? QStringList() : state.names(place, cellPrefix))
        key.insert(key.end(), {name.section(u'.', 2, 2).toInt(), name.section(u'.', 3).toInt(),
                               ~static_cast<int>(map.isSolid(static_cast<Cell>(state.number(place, name))))});

    const auto [entry, isNew] = m_layouts.try_emplace({place, std::move(key)});
    if (isNew) {
        QHash<QPoint, Feature>& features = entry->second.features;
        for (const ObjectOnTile& object : state.objectsIn(place, map.bounds())) {
            if (const Feature feature = featureOf(state, object.id, place); feature != Feature::None)
                features[object.tile] = std::max(feature, features.value(object.tile));
        }
        m_budget.countBytes(features.size() * 32);
    }
    return entry->second;
}

const Region* Regions::regionOf(const State& state, const Placement& placement)
{
    const TileMap* map = placement.tile ? tilesOf(state, placement.location) : nullptr;
    if (!map)
        return nullptr;
    return regionAt(state, layoutOf(state, *map, placement.location), *map,
                    {placement.location, placement.tile});
}

const Region* Regions::regionAt(const State& state, Layout& layout, const TileMap& map, const Spot& spot)
{
    const QPoint tile = spot.tile.value_or(QPoint());
    if (const auto known = std::ranges::find_if(layout.regions,
                                                [&](const Region* region) { return region->contains(tile); });
        known != layout.regions.end())
        return *known;

    const Feature feature = featureAt(state, layout, map, tile);
    Region region{spot.place, QRect(tile, tile), {true}, tile};
    if (feature == Feature::None) {
        flood(state, layout, map, region);
    } else {
        QSet<const Region*> around;
        for (const QPoint side : sides) {
            const Feature next = featureAt(state, layout, map, tile + side);
            if (next > Feature::Trigger)
                continue;
            const bool isPlain = next == Feature::None;
            const Region* neighbour =
                isPlain ? regionAt(state, layout, map, {spot.place, tile + side}) : nullptr;
            if (!isPlain || !around.contains(neighbour))
                region.crossings.emplace_back(tile, tile + side);
            around.insert(neighbour);
        }
        // One who comes out on an icon is as good as on the ground around it.
        if (feature == Feature::Gateway && around.size() == 1 && *around.begin())
            return *around.begin();
    }
    m_budget.countBytes(static_cast<qint64>(region.tiles.size() / 8 + sizeof(Region)));
    return layout.regions.emplace_back(&m_regions.emplace_back(std::move(region)));
}

void Regions::flood(const State& state, const Layout& layout, const TileMap& map, Region& region)
{
    region.bounds = map.bounds();
    region.tiles.assign(static_cast<size_t>(region.bounds.width()) * region.bounds.height(), false);
    region.tiles[region.indexOf(region.anchor)] = true;
    std::map<size_t, std::pair<QPoint, QPoint>> crossings;
    const QPoint centre = region.bounds.center();
    const auto rank = [&](QPoint tile) {
        return std::pair((tile - centre).manhattanLength(), region.indexOf(tile));
    };
    size_t flooded = 0;
    for (std::deque<QPoint> frontier{region.anchor}; !frontier.empty(); frontier.pop_front()) {
        const QPoint from = frontier.front();
        if (++flooded % (1 << 16) == 0 && m_budget.isSpent() && m_budget.isCancelled())
            return;
        region.anchor = std::min(region.anchor, from, [&](QPoint a, QPoint b) { return rank(a) < rank(b); });
        for (const QPoint side : sides) {
            const QPoint tile = from + side;
            const Feature feature =
                region.contains(tile) ? Feature::Obstacle : featureAt(state, layout, map, tile);
            if (feature == Feature::Trigger) {
                crossings.try_emplace(region.indexOf(tile), from, tile);
            } else if (feature == Feature::None) {
                region.tiles[region.indexOf(tile)] = true;
                frontier.push_back(tile);
            }
        }
    }
    for (const auto& [index, crossing] : crossings)
        region.crossings.push_back(crossing);
}

QList<QPoint> Regions::distinctTiles(const Region& region)
{
    QList<QPoint>& tiles = m_distinctTiles[&region];
    if (tiles.isEmpty())
        tiles = findDistinctTiles(region);
    return tiles;
}

bool Regions::refineTiles()
{
    bool hasMore = false;
    for (auto known = m_distinctTiles.begin(); known != m_distinctTiles.end() && !m_budget.isSpent();
         ++known) {
        const qsizetype before = known->size();
        *known = findDistinctTiles(*known.key());
        hasMore |= known->size() > before;
    }
    return hasMore;
}

QList<QPoint> Regions::findDistinctTiles(const Region& region) const
{
    std::vector<const Region*> others;
    for (const Region& other : m_regions) {
        if (other.place == region.place && &other != &region)
            others.push_back(&other);
    }
    QList<QPoint> distinct;
    std::set<std::vector<bool>> seen;
    const auto consider = [&](QPoint tile) {
        std::vector<bool> touchedBy;
        touchedBy.reserve(others.size());
        for (const Region* other : others)
            touchedBy.push_back(other->beside(tile).has_value());
        if (seen.insert(touchedBy).second)
            distinct.append(tile);
    };
    consider(region.anchor);
    for (int y = region.bounds.top(); y <= region.bounds.bottom() && !others.empty(); ++y) {
        for (int x = region.bounds.left(); x <= region.bounds.right(); ++x) {
            if (region.contains({x, y}))
                consider({x, y});
        }
    }
    return distinct;
}

} // namespace ws::solver
