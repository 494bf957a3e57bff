#include "core/files/limits.h"
#include "core/save/save.h"
#include "core/sim/menu.h"
#include "core/sim/paths.h"
#include "core/state/internals.h"
#include "core/world/chain_depths.h"

#include <algorithm>

// The part of save.h that lays a save on a world, and takes one from it.
namespace ws {
namespace {

using Entry = QMap<QString, QString>;

const QString savedWorldName = u"ws.world"_s;
/// On the player, if play itself left them on a blocked tile, which is then no reason to move them.
const QString hemmedInName = u"ws.hemmed-in"_s;

bool isOnBlockedTile(const State& state, const Placement& placement)
{
    const TileMap* map = placement.tile ? tilesOf(state, placement.location) : nullptr;
    if (!map)
        return false;
    const Id blocker = blockerAt(state, placement.location, *placement.tile, state.player());
    return !isOpenGround(state, *map, *placement.tile) || (!blocker.isEmpty() && !givesWay(state, blocker));
}

void writePlacementTo(Entry& entry, const Placement& placement)
{
    for (const QString& name : {u"relation"_s, u"x"_s, u"y"_s})
        entry.remove(name);
    entry.insert(u"location"_s, placement.location);
    if (!placement.location.isEmpty())
        entry.insert(u"relation"_s, placement.relation);
    if (placement.tile) {
        entry.insert(u"x"_s, QString::number(placement.tile->x()));
        entry.insert(u"y"_s, QString::number(placement.tile->y()));
    }
}

class Fitting {
public:
    Fitting(const std::shared_ptr<const World>& world, const SaveData& save)
        : m_world(world), m_definition(world->definition()), m_save(save)
    {
    }

    FittedSave run()
    {
        for (auto entry = m_save.cbegin(); entry != m_save.cend(); ++entry)
            findObject(entry.key(), *entry);
        for (auto entry = m_entries.cbegin(); entry != m_entries.cend(); ++entry) {
            takeValues(entry.key(), *entry);
            takePlacement(entry.key(), *entry);
        }
        while (breakLoops()) {
        }
        fitToState();
        return std::move(m_fitted);
    }

private:
    Id sheetOf(const Id& id) const { return m_spawnedFrom.value(id, id); }
    Id idNow(const Id& saved) const
    {
        return m_spawnedFrom.contains(saved) ? saved : m_definition.currentId(saved);
    }
    void note(const QString& text) { m_fitted.notes.append(text); }

    void findObject(const Id& saved, const Entry& entry)
    {
        const bool isSpawned = saved.contains(u'~');
        const Id sheet = m_definition.currentId(isSpawned ? fold(entry.value(u"base"_s)) : saved);
        const Id id = isSpawned ? saved : sheet;
        const bool isTaken = id != saved && (m_save.contains(id) || m_entries.contains(id));
        if (sheet.isEmpty() || isTaken || (isSpawned && !isThing(m_definition.kind(sheet)))) {
            m_fitted.unused.insert(saved, entry);
            note(Tr::tr("\"%1\" is no longer in the world, so what the save holds for it is unused; if it "
                        "was renamed, list the old id in \"was\"")
                     .arg(saved));
            return;
        }
        if (isSpawned)
            m_spawnedFrom.insert(id, sheet);
        m_entries.insert(id, entry);
    }

    QString withIdsRenamed(const Id& id, const QString& name, const QString& value) const
    {
        const PropertyInfo* info = findProperty(name, m_definition.kind(sheetOf(id)));
        const bool isList = info && info->type == ValueType::Spots;
        const bool namesObjects = !info || isList || info->type == ValueType::Object ||
                                  info->type == ValueType::Spot || info->type == ValueType::Exit;
        if (!namesObjects || (name.startsWith(u"ws.") && name != goalName))
            return value;
        QStringList parts = isList ? splitList(value) : QStringList{value};
        bool hasChanged = false;
        for (QString& part : parts) {
            const auto spot = parseSpot(part);
            const Id now = spot && spot->place != playerAlias ? m_definition.currentId(spot->place) : Id();
            if (!now.isEmpty() && now != spot->place) {
                part = writeSpot({now, spot->tile});
                hasChanged = true;
            }
        }
        return hasChanged ? parts.join(u", ") : value;
    }

    void takeValues(const Id& id, const Entry& entry)
    {
        Entry values;
        for (auto value = entry.cbegin(); value != entry.cend(); ++value) {
            const QString& name = value.key();
            if (isInherited(name) && !isRuleName(name) && name != savedFormatName && name != savedWorldName &&
                name != hemmedInName)
                values.insert(name, withIdsRenamed(id, name, *value));
            const QString rule =
                name.startsWith(timerPrefix) ? u"rule."_s + name.sliced(timerPrefix.size()) : QString();
            if (!rule.isEmpty() && !m_definition.stated(sheetOf(id), rule))
                note(Tr::tr("a timer waits for %1 of \"%2\", which is no longer there").arg(rule, id));
        }
        if (m_spawnedFrom.contains(id))
            values.insert(u"base"_s, sheetOf(id));
        if (!values.isEmpty())
            m_fitted.overlay.values.insert(id, values);
    }

    bool canBePlaced(const Id& id) const
    {
        const Kind kind = m_definition.kind(sheetOf(id));
        return !id.isEmpty() && (isThing(kind) || isPlace(kind));
    }

    void takePlacement(const Id& id, const Entry& entry)
    {
        if (!std::any_of(entry.keyBegin(), entry.keyEnd(),
                         [](const QString& name) { return isPlacementName(name); }) ||
            !canBePlaced(id))
            return;
        Placement saved = entry.contains(u"location"_s) ? Placement{fold(entry[u"location"_s])}
                                                        : m_definition.placement(id);
        saved.relation = fold(entry.value(u"relation"_s, saved.relation));
        if (entry.contains(u"x"_s) || entry.contains(u"y"_s)) {
            const QPoint old = saved.tile.value_or(QPoint());
            saved.tile = parseCoordinates(entry.value(u"x"_s, QString::number(old.x())),
                                          entry.value(u"y"_s, QString::number(old.y())));
        }
        if (saved.location.isEmpty()) {
            m_saved.insert(id, {});
            m_fitted.overlay.placements.insert(id, {});
            return;
        }
        const Id holder = idNow(saved.location);
        if (!canBePlaced(holder)) {
            m_saved.insert(id, saved);
            note(Tr::tr("\"%1\" was in \"%2\", which is gone, so it is back where its sheet says")
                     .arg(id, saved.location));
            return;
        }
        saved.location = holder;
        Placement fitted = saved;
        const Vocabulary& vocabulary = m_definition.vocabulary();
        const RelationInfo* relation = vocabulary.relation(saved.relation);
        fitted.relation = relation ? relation->id
                                   : defaultRelation(vocabulary, m_definition.kind(sheetOf(holder)),
                                                     m_definition.value(sheetOf(holder), u"holds"));
        if (!relation && !saved.relation.isEmpty())
            note(Tr::tr("\"%1\" was %2 \"%3\", and that relation is gone").arg(id, saved.relation, holder));
        m_saved.insert(id, relation || saved.relation.isEmpty() ? fitted : saved);
        m_fitted.overlay.placements.insert(id, fitted);
    }

    Id holderOf(const Id& id) const
    {
        const auto moved = m_fitted.overlay.placements.constFind(id);
        return moved == m_fitted.overlay.placements.cend() ? m_definition.location(id) : moved->location;
    }

    /// Whether it dropped any placement, since what the sheet says instead may close another loop.
    bool breakLoops()
    {
        auto& placements = m_fitted.overlay.placements;
        ChainDepths chains([this](const Id& id) { return holderOf(id); });
        QStringList dropped;
        QSet<Id> inBrokenLoop;
        for (auto saved = m_saved.cbegin(); saved != m_saved.cend(); ++saved) {
            const Id& id = saved.key();
            const int depth = placements.contains(id) ? chains.depthOf(id) : 0;
            if (depth > limits::locationDepth) {
                dropped.append(id);
            } else if (depth == ChainDepths::inLoop && !inBrokenLoop.contains(id)) {
                dropped.append(id);
                for (Id member = id; !inBrokenLoop.contains(member); member = holderOf(member))
                    inBrokenLoop.insert(member);
            }
        }
        if (dropped.isEmpty())
            dropped = whatStrandsPlayer();
        for (const Id& id : std::as_const(dropped)) {
            note(Tr::tr("\"%1\" cannot be where the save has it without making a loop or leaving the player "
                        "nowhere, so it is back where its sheet says")
                     .arg(id));
            placements.remove(id);
        }
        return !dropped.isEmpty();
    }

    QStringList whatStrandsPlayer() const
    {
        Id lowestMoved;
        for (Id id = m_definition.player(); !id.isEmpty(); id = holderOf(id)) {
            if (isPlace(m_definition.kind(id)))
                return {};
            if (lowestMoved.isEmpty() && m_fitted.overlay.placements.contains(id))
                lowestMoved = id;
        }
        return lowestMoved.isEmpty() ? QStringList() : QStringList{lowestMoved};
    }

    /// What can only be judged with the rest in place.
    void fitToState()
    {
        State state(m_world, m_fitted.overlay);
        const Id& player = state.player();
        Placement now = state.placement(player);
        if (!now.tile && m_saved.contains(player)) {
            now.tile = arrivalTile(state, now.location, player);
        } else if (!m_entries.value(player).contains(hemmedInName) && isOnBlockedTile(state, now)) {
            now.tile = nearestFreeTile(state, now.location, *now.tile, player).value_or(*now.tile);
            note(Tr::tr("the player's tile in \"%1\" is blocked now, so they move to %2")
                     .arg(now.location, writePoint(*now.tile)));
        }
        state.place(player, now);

        if (isMenuOpen(state) && openChoices(state, RuleBook()).empty()) {
            closeMenu(state);
            note(Tr::tr("the rule of the menu that was open has changed, so the menu is closed"));
        }
        for (auto saved = m_saved.cbegin(); saved != m_saved.cend(); ++saved) {
            if (const Placement standIn = state.placement(saved.key()); standIn != *saved)
                m_fitted.repairs.insert(saved.key(), {*saved, standIn});
        }
        m_fitted.overlay = state.overlay();
    }

    const std::shared_ptr<const World>& m_world;
    const Definition& m_definition;
    const SaveData& m_save;
    SaveData m_entries; ///< By the ids that their objects have now.
    QHash<Id, Id> m_spawnedFrom;
    QMap<Id, Placement> m_saved;
    FittedSave m_fitted;
};

} // namespace

Result<FittedSave> fitSave(const std::shared_ptr<const World>& world, const SaveData& save)
{
    const QString saved = save.value(gameId).value(savedWorldName);
    const QString own = world->definition().value(gameId, u"uuid");
    if (!saved.isEmpty() && !own.isEmpty() && fold(saved) != fold(own))
        return Failure{Tr::tr("the save belongs to another world: its uuid is %1, and this world's is %2")
                           .arg(saved, own)};
    return Fitting(world, save).run();
}

SaveData saveDataOf(const World& world, const Overlay& overlay, const FittedSave& resumed)
{
    // The state does not outlive this call, so it need not share the world.
    const State state(std::shared_ptr<const World>(std::shared_ptr<const World>(), &world), overlay);
    SaveData save = resumed.unused;
    for (auto values = overlay.values.cbegin(); values != overlay.values.cend(); ++values)
        save.insert(values.key(), *values);
    for (auto placement = overlay.placements.cbegin(); placement != overlay.placements.cend(); ++placement)
        writePlacementTo(save[placement.key()], *placement);

    const Id& player = state.player();
    writePlacementTo(save[player], state.placement(player));
    if (isOnBlockedTile(state, state.placement(player)))
        save[player].insert(hemmedInName, u"yes"_s);
    for (auto repair = resumed.repairs.cbegin(); repair != resumed.repairs.cend(); ++repair) {
        if (state.placement(repair.key()) == repair->second)
            writePlacementTo(save[repair.key()], repair->first);
    }

    save[gameId].insert(savedFormatName, QString::number(formatVersion));
    if (const QString uuid = world.definition().value(gameId, u"uuid"); !uuid.isEmpty())
        save[gameId].insert(savedWorldName, uuid);
    return save;
}

} // namespace ws
