#include "editor/authoring/solver/model/traits.h"

namespace ws::solver {

namespace {

bool anyActs(const std::vector<const RuleFacts*>& rules)
{
    return std::ranges::any_of(rules, &RuleFacts::acts);
}

} // namespace

void Demotions::add(const Demotions& other)
{
    opens.unite(other.opens);
    locks.unite(other.locks);
    things.unite(other.things);
    minutes |= other.minutes;
}

Traits::Traits(const Slice& slice, const Triggers& triggers)
    : m_slice(slice), m_triggers(triggers), m_sheets(slice.sheets())
{
    for (const Id& sheet : slice.things()) {
        if (slice.hasDarkness() && slice.mayHave(sheet, u"light"_s))
            m_lights.ids.insert(sheet);
    }
    slice.forEachEffect([&](const RuleFacts&, const Effect& effect) { noteEffect(effect); });
    slice.forEachRead([&](const RuleFacts& rule, const Read& read) { noteRead(rule, read); });
    if (slice.mayHave(m_sheets.player(), u"capacity"_s))
        m_watched.any = true;
    for (const Id& sheet : slice.things())
        noteThing(sheet);
    for (const Id& sheet : slice.things()) {
        if (slice.mayHave(sheet, u"openable"_s) || slice.mayHave(sheet, u"key"_s))
            noteOpenable(sheet);
    }
}

void Traits::noteEffect(const Effect& effect)
{
    if (effect.kind == Effect::Kind::Move || effect.kind == Effect::Kind::Spawn)
        m_moved.add(effect.who);
    // How long such a timer has to run depends on the minute at which it is set.
    m_demoted.minutes |= effect.kind == Effect::Kind::Timer && effect.value;
    if ((effect.kind != Effect::Kind::Set && effect.kind != Effect::Kind::Add) || !isMechanical(effect.name))
        return;
    const bool isLock = effect.name == u"locked";
    if (!isLock && effect.name != u"open") {
        if (effect.name != u"portable" || !effect.value || !isYes(*effect.value))
            m_watched.add(effect.who);
        demoteAll(effect.who, m_demoted.opens);
    } else if (isLock && (!effect.value || isYes(*effect.value))) {
        // Locking what stands open does not shut it.
        demoteAll(effect.who, m_demoted.opens);
    }
}

void Traits::noteRead(const RuleFacts& rule, const Read& read)
{
    const Id& player = m_sheets.player();
    if (read.kind == Read::Kind::Property) {
        if (read.name == u"open" || read.name == u"locked")
            demoteAll(read.who, read.name == u"open" ? m_demoted.opens : m_demoted.locks);
        if (read.name == u"lit" && rule.isTimeDriven())
            m_watched.add(m_lights);
    } else if (read.kind == Read::Kind::Anywhere) {
        m_watched.add(read.who);
        const auto goesWithPlayer = [&](const Id& id) {
            return id == player || m_slice.mayHave(id, u"portable"_s);
        };
        m_readsTiles |= (read.name == u"x" || read.name == u"y") &&
                        (read.who.any || std::ranges::any_of(read.who.ids, goesWithPlayer));
        const auto mayBeShutIn = [&](const Id& id) {
            return !isCharacter(m_sheets.kind(id)) &&
                   (mayMove(m_sheets, id) || isThing(m_sheets.kind(m_sheets.location(id))));
        };
        if (read.name.isEmpty() && (read.who.any || std::ranges::any_of(read.who.ids, mayBeShutIn))) {
            for (const Id& sheet : m_slice.things()) {
                if (m_sheets.kind(sheet) != Kind::Door)
                    m_demoted.opens.insert(sheet);
            }
        }
    } else if (read.kind == Read::Kind::Placement) {
        const bool isDeep = read.name == u"within";
        const bool ofPlayer = read.holders.contains(player);
        const bool ofPlace = read.holders.any || std::ranges::any_of(read.holders.ids, [&](const Id& id) {
                                 return isPlace(m_sheets.kind(id));
                             });
        m_sightings.push_back(&read);
        if ((isDeep && ofPlace) || (ofPlayer && rule.isTimeDriven()))
            m_watched.add(read.who);
        if (ofPlayer && (read.name == u"worn" || read.name == u"carried"))
            m_worn.add(read.who);
        if (isDeep ? !ofPlayer || read.holders.ids.size() != 1 : read.name == u"carried")
            m_smuggled.add(read.who);
    }
}

void Traits::noteThing(const Id& sheet)
{
    const Subjects thing = Subjects::only(sheet);
    m_hasCapacities |= m_slice.mayHave(sheet, u"capacity"_s);
    const bool isLiving = m_triggers.has(sheet, Occasion::Minute) || m_triggers.has(sheet, Occasion::Step);
    if (isLiving || isCharacter(m_sheets.kind(sheet)) || m_slice.mayBlock(sheet) ||
        (m_slice.hasMaps() && m_slice.mayHave(sheet, u"pushable"_s)) || m_sheets.kind(sheet) == Kind::Portal)
        m_watched.add(thing);
    if (m_slice.mayHave(sheet, u"wearable"_s) && !(m_triggers.onVerbFor(sheet, u"wear"_s, true).empty() &&
                                                   m_triggers.onVerbFor(sheet, u"unwear"_s, true).empty()))
        m_worn.add(thing);
    if (m_slice.mayHave(sheet, u"portable"_s)) {
        for (const QString& verb : {u"drop"_s, u"take"_s}) {
            if (std::ranges::any_of(m_triggers.onVerbFor(sheet, verb, true), [&](const RuleFacts* rule) {
                    return rule->owner == sheet || rule->picksItsNouns();
                }))
                m_smuggled.add(thing);
        }
    }
}

void Traits::noteOpenable(const Id& sheet)
{
    const bool moves = mayMove(m_sheets, sheet);
    for (const QString& verb : {u"open"_s, u"close"_s, u"lock"_s, u"unlock"_s}) {
        const std::vector<const RuleFacts*> rules = m_triggers.onVerbFor(sheet, verb, moves);
        if (anyActs(rules) || (m_slice.isCareless() && !rules.empty()))
            (verb.endsWith(u"lock") ? m_demoted.locks : m_demoted.opens).insert(sheet);
    }
    noteKeyOf(sheet);
    const Id place = m_sheets.location(sheet);
    if (m_sheets.kind(sheet) != Kind::Door || m_sheets.kind(place) != Kind::Map)
        return;
    // A gate can be locked with its key on the far side, and a shut one stops what is pushed.
    if (m_slice.isCareless())
        m_demoted.locks.insert(sheet);
    if (std::ranges::any_of(m_slice.things(), [&](const Id& id) {
            return m_slice.mayHave(id, u"pushable"_s) &&
                   (m_moved.contains(id) || m_sheets.location(id) == place);
        }))
        m_demoted.opens.insert(sheet);
}

void Traits::demoteAll(const Subjects& who, QSet<Id>& demoted) const
{
    demoted.unite(who.any ? QSet(m_slice.things().begin(), m_slice.things().end()) : who.ids);
}

void Traits::noteKeyOf(const Id& sheet)
{
    const Id key = m_sheets.reference(sheet, u"key");
    if (key.isEmpty())
        return;
    for (const QString& verb : {u"lock"_s, u"unlock"_s}) {
        const std::vector<const RuleFacts*> rules = m_triggers.onVerbFor(key, verb, true);
        if (anyActs(rules) || (m_slice.isCareless() && !rules.empty()))
            m_demoted.locks.insert(sheet);
    }
    const bool isSimple = m_sheets.flag(key, u"portable") && !m_slice.mayHave(key, u"holds"_s) &&
                          !m_watched.contains(key) && !m_smuggled.contains(key) && !m_worn.contains(key) &&
                          !m_lights.contains(key) && m_sheets.definition().heirs(key).empty();
    if (m_slice.isCareless() && !isSimple)
        m_demoted.locks.insert(sheet);
}

bool Traits::demote(const Demotions& demotions)
{
    const Demotions before = m_demoted;
    m_demoted.add(demotions);
    m_watched.add({.ids = demotions.things});
    for (const Id& sheet : m_slice.things())
        noteKeyOf(sheet);
    return m_demoted != before;
}

bool Traits::mayMove(const State& state, const Id& id) const
{
    for (Id above = id; !above.isEmpty() && !isPlace(state.kind(above)); above = state.location(above)) {
        const Id sheet = state.sheetOf(above);
        if (m_moved.contains(sheet) || isCharacter(state.kind(above)) ||
            m_slice.mayHave(sheet, u"portable"_s) || m_slice.mayHave(sheet, u"tieable"_s) ||
            m_slice.mayHave(sheet, u"tool"_s) || m_sheets.placement(sheet).relation == u"tied" ||
            (m_slice.hasMaps() && m_slice.mayHave(sheet, u"pushable"_s)))
            return true;
    }
    return false;
}

bool Traits::mayBeLoose(const State& state, const Id& id) const
{
    const Id sheet = state.sheetOf(id);
    return m_slice.matters(sheet) && !m_watched.contains(sheet) && state.flag(id, u"portable") &&
           !holdsObserved(state, id);
}

bool Traits::holdsObserved(const State& state, const Id& id) const
{
    return std::ranges::any_of(state.children(id), [&](const Id& child) {
        return m_slice.matters(state.sheetOf(child)) &&
               (isObserved(state, child, state.placement(child)) || holdsObserved(state, child));
    });
}

bool Traits::isLoose(const State& state, const Id& id) const
{
    return state.location(id) == state.player() && state.placement(id).relation == u"carried" &&
           mayBeLoose(state, id);
}

bool Traits::isObserved(const State& state, const Id& id, const Placement& placement) const
{
    const Id sheet = state.sheetOf(id);
    const Id& holder = placement.location;
    const Id holderSheet = state.sheetOf(holder);
    const RelationInfo* relation = state.definition().vocabulary().relation(placement.relation);
    if (m_watched.contains(sheet) || (relation && relation->hidden) ||
        m_slice.mayHave(holderSheet, u"capacity"_s))
        return true;
    if ((m_smuggled.contains(sheet) || m_lights.contains(sheet)) && mayMove(state, holder))
        return true;
    if (m_lights.contains(sheet) && m_slice.mayHave(state.placeOf(holder), u"dark"_s))
        return true;
    if (placement.tile && std::ranges::any_of(state.objectsAt(holder, *placement.tile), [&](const Id& other) {
            return m_triggers.feels(state.sheetOf(other), sheet);
        }))
        return true;
    return std::ranges::any_of(m_sightings, [&](const Read* read) {
        if (!read->who.contains(sheet))
            return false;
        if (read->name != u"within")
            return read->name == placement.relation && read->holders.contains(holderSheet);
        for (Id above = holder; !above.isEmpty() && above != state.player(); above = state.location(above)) {
            if (read->holders.contains(state.sheetOf(above)))
                return true;
        }
        return false;
    });
}

bool Traits::isStash(const State& state, const Id& id, const Placement& placement) const
{
    return !isObserved(state, id, placement) && !mayMove(state, placement.location);
}

bool Traits::isBag(const State& state, const Id& holder) const
{
    return !m_hasCapacities && mayBeLoose(state, holder) && !m_moved.contains(state.sheetOf(holder)) &&
           state.get(holder, u"key").isEmpty() && hasPlainLid(state, holder);
}

bool Traits::holdsLight(const State& state, const Id& id) const
{
    return !m_lights.isEmpty() && std::ranges::any_of(state.children(id), [&](const Id& child) {
        return (m_lights.contains(state.sheetOf(child)) &&
                isObserved(state, child, state.placement(child))) ||
               holdsLight(state, child);
    });
}

bool Traits::hasPlainLid(const State& state, const Id& id) const
{
    const Id sheet = state.sheetOf(id);
    // Only what is shut can be locked.
    const bool locksMatter = m_demoted.locks.contains(sheet) && !state.get(id, u"key").isEmpty();
    return !m_demoted.opens.contains(sheet) && !locksMatter && !state.flag(id, u"locked") &&
           !holdsLight(state, id);
}

bool Traits::hasPlainLock(const State& state, const Id& id) const
{
    const Id sheet = state.sheetOf(id);
    return !m_demoted.opens.contains(sheet) && !m_demoted.locks.contains(sheet) &&
           isLoose(state, heldToFit(state, id, u"key")) && !holdsLight(state, id);
}

Id heldToFit(const State& state, const Id& id, QStringView property)
{
    const Id wanted = state.reference(id, property);
    if (wanted.isEmpty() || state.location(wanted) == state.player())
        return wanted;
    const bool isKind = !state.definition().heirs(wanted).empty() || state.location(wanted).isEmpty();
    for (const Id& held : isKind ? state.children(state.player()) : QStringList()) {
        if (state.isA(held, wanted))
            return held;
    }
    return {};
}

} // namespace ws::solver
