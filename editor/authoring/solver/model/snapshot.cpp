#include "editor/authoring/solver/model/snapshot.h"

#include "core/sim/clock.h"
#include "core/sim/movement.h"
#include "core/sim/paths.h"
#include "core/sim/scope.h"
#include "core/state/internals.h"

namespace ws {

size_t qHash(const Placement& placement, size_t seed)
{
    return qHashMulti(seed, placement.location, placement.relation, placement.tile.value_or(QPoint()));
}

} // namespace ws

namespace ws::solver {

namespace {
const QString placementSlot = u"location"_s;
const QString baseSlot = u"base"_s;
/// The relation of one who is wherever the player is.
const QString following = u"ws.following"_s;
} // namespace

size_t qHash(const Snapshot& snapshot, size_t seed)
{
    return qHashMulti(seed, snapshot.facts, snapshot.position, snapshot.minute);
}

Codec::Codec(const Slice& slice, const Traits& traits, const Timetable& timetable)
    : m_slice(slice), m_traits(traits), m_timetable(timetable), m_counters(slice), m_spawns(slice.opacity())
{
    std::ranges::copy_if(slice.things(), std::back_inserter(m_followers), [&](const Id& id) {
        return slice.mayHave(id, u"follow"_s) && id != slice.sheets().player();
    });
    slice.forEachEffect(
        [&](const RuleFacts&, const Effect& effect) { m_spawns |= effect.kind == Effect::Kind::Spawn; });
}

int Codec::pack(const Placement& placement)
{
    const int number = m_placements(placement);
    if (number == std::ssize(m_holders))
        m_holders.push_back(m_objects(placement.location));
    return number;
}

int Codec::slotOf(const Id& id, const QString& name)
{
    const std::pair key(id, name);
    if (const auto known = m_slotNumbers.constFind(key); known != m_slotNumbers.cend())
        return *known;
    const Id sheet = sheetOf(id);
    const bool isTracked = name == placementSlot || name == baseSlot
                               ? m_slice.matters(sheet) && id != m_slice.sheets().player()
                               : m_slice.tracks(sheet, name) && !(id == gameId && name == u"time") &&
                                     !(id == gameId && name == u"day" && !m_slice.hasClock());
    if (!isTracked)
        return *m_slotNumbers.insert(key, -1);
    m_slots.push_back(key);
    m_slotInfos.push_back({m_objects(id),
                           name == placementSlot ? m_objects(m_slice.sheets().location(id)) : -1,
                           sheet != id || m_slice.roams(id) || m_followers.contains(id) ||
                               name.startsWith(timerPrefix) || indexedNames().contains(name)});
    return *m_slotNumbers.insert(key, static_cast<int>(m_slots.size()) - 1);
}

QHash<Id, Id> Codec::spawnedNames(const State& state) const
{
    Names names;
    if (!m_spawns)
        return names;
    QSet<QString> mentioned;
    std::map<std::pair<Id, qint64>, Id> spawned;
    const auto& values = state.overlay().values;
    for (auto object = values.cbegin(); object != values.cend(); ++object) {
        const Id sheet = state.sheetOf(object.key());
        if (sheet != object.key() && m_slice.matters(sheet))
            spawned.emplace(std::pair(sheet, object.key().section(u'~', -1).toLongLong()), object.key());
        for (auto value = object->cbegin(); value != object->cend(); ++value) {
            if ((value->contains(u'~') || value.key().startsWith(timerPrefix)) &&
                m_slice.tracks(sheet, value.key()))
                mentioned << *value << object.key();
        }
    }
    // One that is off stage and that nothing refers to is gone for good, and its number is free.
    QHash<Id, int> counts;
    for (const auto& [order, id] : spawned) {
        if (!state.location(id).isEmpty() || mentioned.contains(id))
            names.insert(id, order.first + u'~' + QString::number(++counts[order.first]));
    }
    return names;
}

bool Codec::isOnSchedule(const State& state, const Id& id) const
{
    const std::optional<Spot> spot = m_timetable.spotOf(state, id, minuteOfDay(state));
    if (!spot)
        return false;
    if (!state.get(id, goalName).isEmpty() || (!m_traits.isMovedByRule(id) && !m_followers.contains(id)))
        return true;
    const Placement placement = state.placement(id);
    return placement.location == spot->place &&
           (!spot->tile || placement.tile == spot->tile || givesWay(state, id));
}

std::optional<int> Codec::placementFact(const State& state, const Id& id, const Names& names)
{
    Placement placement = state.placement(id);
    const Placement stated = state.definition().placement(id);
    if (state.kind(id) == Kind::Npc) {
        if (m_slice.roams(id) && isOnSchedule(state, id))
            return std::nullopt;
        if (state.reference(id, u"follow") == state.player() && placement.location == here(state))
            return pack({.relation = following});
    }
    // Where a wanderer or a cosmetic creature has strayed to is not told apart.
    if (placement.tile && (state.number(id, u"wander") > 0 || state.flag(id, u"cosmetic"))) {
        const std::optional<QPoint> home =
            placement.location == stated.location ? stated.tile : parsePoint(state.get(id, homeName));
        placement.tile = home ? home : placement.tile;
    }
    if (placement.location.contains(u'~'))
        placement = names.contains(placement.location)
                        ? Placement{names[placement.location], placement.relation}
                        : Placement();
    return placement == stated && !m_slice.roams(id) ? std::nullopt : std::optional(pack(placement));
}

std::optional<int> Codec::valueFact(const State& state, const Id& id, const QString& name, const Names& names)
{
    const auto values = state.overlay().values.constFind(id);
    if (values == state.overlay().values.cend() || !values->contains(name))
        return std::nullopt;
    const QString value = values->value(name);
    if (name.startsWith(timerPrefix))
        return m_values(QString::number(value.toLongLong() - absoluteMinute(state)));
    return m_values(m_counters.clamped(name, names.value(value, value)));
}

void Codec::record(Facts& facts, const State& state, const std::pair<Id, QString>& key, const Names& names)
{
    const auto& [id, name] = key;
    if (m_spawns && id.contains(u'~') && !names.contains(id))
        return;
    const int slot = slotOf(names.value(id, id), name);
    if (slot < 0)
        return;
    const std::optional<int> value =
        name == placementSlot ? placementFact(state, id, names) : valueFact(state, id, name, names);
    const auto found = std::ranges::lower_bound(std::as_const(facts), slot, {}, &std::pair<int, int>::first);
    const qsizetype index = found - facts.cbegin();
    const bool isThere = found != facts.cend() && found->first == slot;
    if (isThere && !value)
        facts.removeAt(index);
    else if (!isThere && value)
        facts.insert(index, {slot, *value});
    else if (isThere && found->second != *value)
        facts[index].second = *value;
}

Facts Codec::encode(const State& state)
{
    // Sorted, so that slots get the same numbers in every run.
    std::set<std::pair<Id, QString>> keys;
    const Overlay& overlay = state.overlay();
    for (auto placement = overlay.placements.cbegin(); placement != overlay.placements.cend(); ++placement)
        keys.emplace(placement.key(), placementSlot);
    for (const Id& id : m_followers + m_timetable.roamers())
        keys.emplace(id, placementSlot);
    for (auto object = overlay.values.cbegin(); object != overlay.values.cend(); ++object) {
        for (auto value = object->cbegin(); value != object->cend(); ++value)
            keys.emplace(object.key(), value.key());
    }
    const Names names = spawnedNames(state);
    Facts facts;
    for (const auto& key : keys)
        record(facts, state, key, names);
    return facts;
}

Facts Codec::update(const State& state, Facts before, State::Mark mark)
{
    const std::vector<Change>& journal = state.journal();
    const auto involvesSpawn = [&](const Change& change) {
        return change.id.contains(u'~') || state.get(change.id, change.name).contains(u'~') ||
               change.oldValue.value_or(QString()).contains(u'~');
    };
    if (m_spawns && std::any_of(journal.begin() + static_cast<qsizetype>(mark), journal.end(), involvesSpawn))
        return encode(state);
    for (size_t index = mark; index < journal.size(); ++index)
        record(before, state, {journal[index].id, journal[index].name}, {});
    for (const Id& id : std::as_const(m_followers))
        record(before, state, {id, placementSlot}, {});
    for (const Id& id : m_timetable.roamers()) {
        if (m_traits.isMovedByRule(id))
            record(before, state, {id, placementSlot}, {});
    }
    const Names names = state.timerOwners().empty() ? Names() : spawnedNames(state);
    for (const Id& id : state.timerOwners()) {
        for (const QString& name : state.names(id, timerPrefix))
            record(before, state, {id, name}, names);
    }
    return before;
}

void Codec::apply(State& state, const Facts& facts) const
{
    for (const auto& [slot, value] : facts) {
        const auto& [id, name] = m_slots[slot];
        if (name == baseSlot)
            state.spawn(m_values[value]);
        else if (name == placementSlot)
            state.place(id, {}); // First, so that no order of the others makes a loop.
    }
    for (const auto& [slot, value] : facts) {
        const auto& [id, name] = m_slots[slot];
        if (name == placementSlot)
            state.place(id, m_placements[value]);
        else if (name != baseSlot && !name.startsWith(timerPrefix))
            state.set(id, name, m_values[value]);
    }
    const qint64 loaded = absoluteMinute(state);
    for (const auto& [slot, value] : facts) {
        if (const auto& [id, name] = m_slots[slot]; name.startsWith(timerPrefix))
            state.set(id, name, QString::number(loaded + m_values[value].toLongLong()));
    }
}

QStringList Codec::followersIn(const Facts& facts) const
{
    QStringList followers;
    for (const auto& [slot, value] : m_followers.isEmpty() ? Facts() : facts) {
        if (m_slots[slot].second == placementSlot && m_placements[value].relation == following)
            followers.append(m_slots[slot].first);
    }
    return followers;
}

Facts Codec::changes(const Facts& before, const Facts& after)
{
    Facts differing;
    std::ranges::set_difference(after, before, std::back_inserter(differing));
    for (const auto& [slot, value] : before) {
        if (!std::ranges::binary_search(after, slot, {}, &std::pair<int, int>::first))
            differing.append({slot, -1});
    }
    std::ranges::sort(differing);
    return differing;
}

Facts Codec::changed(const Facts& before, const Facts& changes)
{
    if (changes.isEmpty())
        return before;
    Facts after;
    after.reserve(before.size() + changes.size());
    const auto slot = &std::pair<int, int>::first;
    std::ranges::set_union(changes, before, std::back_inserter(after), {}, slot, slot);
    after.removeIf([](const std::pair<int, int>& fact) { return fact.second < 0; });
    return after;
}

Placement Codec::placementIn(const Facts& facts, const Id& id)
{
    const auto found = std::ranges::find(facts, slotOf(id, placementSlot), &std::pair<int, int>::first);
    return found == facts.end() ? m_slice.sheets().placement(id) : m_placements[found->second];
}

bool Codec::hasPlacement(const Facts& facts, const Id& id) const
{
    return std::ranges::any_of(
        facts, [&](const auto& fact) { return m_slots[fact.first] == std::pair(id, placementSlot); });
}

bool Codec::isPressed(const State& state, const Facts& facts) const
{
    return !state.timerOwners().empty() || isPressedByClock(state, facts);
}

bool Codec::isPressedByClock(const State& state, const Facts& facts) const
{
    if (m_slice.hasClock() && m_slice.tracks(gameId, u"day"_s) && !m_slice.opacity() &&
        !m_counters.isAtLimit(u"day"_s, state.get(gameId, u"day")))
        return true;
    return std::ranges::any_of(m_timetable.scheduled(), [&](const Id& id) {
        return m_timetable.spotOf(state, id, 0) &&
               (m_slice.roams(id) ? hasPlacement(facts, id) : !isOnSchedule(state, id));
    });
}

} // namespace ws::solver
