// The moves of scene.h that the standard verbs offer.

#include "core/sim/movement.h"
#include "core/sim/paths.h"
#include "core/sim/scope.h"
#include "editor/authoring/solver/model/blind_spots.h"
#include "editor/authoring/solver/moves/scene.h"

namespace ws::solver {

namespace {

const QString tiedRelation = u"tied"_s;
const QString boltedRelation = u"bolted"_s;

/// Whether a rule has a say in taking it from there.
bool guardsFetching(const Scene& scene, const Id& id, const Placement& placement)
{
    return scene.guards(fetchingAction(id, placement)) || scene.guards({u"take"_s, id});
}

bool isFixedRelation(const State& state, const Id& relation)
{
    const RelationInfo* info = state.definition().vocabulary().relation(relation);
    return info && info->fixed && relation != tiedRelation;
}

/// Whether leaving it there and taking it back happen without any rule.
bool isFreeStash(const Scene& scene, const Id& id, const Placement& placement)
{
    const Traits& traits = scene.model.traits;
    const bool isKept =
        traits.isStash(scene.state, id, placement) ||
        (traits.isBag(scene.state, placement.location) && !traits.isObserved(scene.state, id, placement));
    return isKept && !isFixedRelation(scene.state, placement.relation) &&
           !guardsFetching(scene, id, placement);
}

void listGainsOf(Scene& scene, const Id& id)
{
    const State& state = scene.state;
    const Traits& traits = scene.model.traits;
    const auto addIfQuiet = [&](const Action& action) {
        if (!scene.acts(action))
            scene.add(action);
    };
    if (state.flag(id, u"locked")) {
        if (traits.hasPlainLock(state, id))
            addIfQuiet({u"unlock"_s, id, heldToFit(state, id, u"key")});
    } else if (isClosed(state, id) && traits.hasPlainLid(state, id)) {
        addIfQuiet({u"open"_s, id});
    }
    if (!traits.mayBeLoose(state, id))
        return;
    const Placement placement = state.placement(id);
    if (placement.location != state.player()) {
        if (isFreeStash(scene, id, placement))
            scene.add(fetchingAction(id, placement));
    } else if (placement.relation == u"worn" && !traits.wearingMatters(state.sheetOf(id))) {
        scene.add({u"unwear"_s, id});
    }
}

/// Every placement that a verb might give it here.
std::vector<Placement> placementsFor(const Scene& scene, const Id& id, const QStringList& targets)
{
    const State& state = scene.state;
    std::vector<Placement> placements;
    const bool comesToHand = isHeld(state, id) || state.flag(id, u"portable");
    if (comesToHand && scene.region) {
        for (const QPoint tile : scene.model.regions.distinctTiles(*scene.region))
            placements.push_back({scene.place, u"in"_s, tile});
    } else if (comesToHand) {
        placements.push_back(underfoot(state));
    }
    const bool ties = state.flag(id, u"tieable");
    const bool bolts = !state.get(id, u"tool").isEmpty();
    for (const Id& target : targets) {
        if (target == id || state.isWithin(target, id))
            continue;
        QStringList relations = comesToHand ? relationsHeldBy(state, target) : QStringList();
        if (ties && !relations.contains(tiedRelation))
            relations << tiedRelation;
        if (bolts && !relations.contains(boltedRelation) && !isCharacter(state.kind(target)))
            relations << boltedRelation;
        for (const Id& relation : std::as_const(relations))
            placements.push_back({target, relation});
    }
    return placements;
}

QStringList possibleHolders(const Scene& scene, const QStringList& things, const QStringList& inHand)
{
    const bool anyAttaches = std::ranges::any_of(inHand, [&](const Id& id) {
        return scene.state.flag(id, u"tieable") || !scene.state.get(id, u"tool").isEmpty();
    });
    QStringList holders = things;
    holders.removeIf([&](const Id& id) { return !anyAttaches && scene.state.get(id, u"holds").isEmpty(); });
    return holders;
}

void listPlacings(Scene& scene, const Id& id, const QStringList& targets)
{
    const State& state = scene.state;
    const Traits& traits = scene.model.traits;
    const bool isLoose = traits.mayBeLoose(state, id);
    bool hasBolted = false;
    if (scene.region && scene.model.slice.mayBlock(state.sheetOf(id)))
        scene.doubt =
            remarkOn(scene.model.sheets, state.sheetOf(id), u"solid"_s,
                     Tr::tr("%1 is solid, and can be put down on more tiles than are tried.").arg(id));
    for (const Placement& placement : placementsFor(scene, id, targets)) {
        const Action action = placingAction(state, id, placement);
        const bool isUnguarded = !scene.guards(action);
        const bool isIdle =
            !traits.isObserved(state, id, placement) && !scene.acts(action) &&
            !scene.acts(fetchingAction(id, placement)) && !scene.acts({u"take"_s, id}) &&
            (!traits.mayMove(state, placement.location) || traits.isBag(state, placement.location));
        if (isLoose &&
            (scene.model.slice.isCareless() ? isUnguarded && isFreeStash(scene, id, placement) : isIdle))
            continue;
        // In a room, one thing that stays put is as good to bolt it to as another.
        if (placement.relation == boltedRelation && isUnguarded && traits.isStash(state, id, placement) &&
            state.location(placement.location) == scene.place && !scene.region &&
            std::exchange(hasBolted, true))
            continue;
        scene.add(action, placement.tile);
    }
}

void listLocking(Scene& scene, const Id& id, const QStringList& things)
{
    const State& state = scene.state;
    const Traits& traits = scene.model.traits;
    const bool isLocked = state.flag(id, u"locked");
    const bool isPlain = traits.hasPlainLid(state, id);
    if (state.flag(id, u"openable") && (state.flag(id, u"open") ? !isPlain : !isLocked))
        scene.add({state.flag(id, u"open") ? u"close"_s : u"open"_s, id});
    const Id wanted = state.reference(id, u"key");
    if (wanted.isEmpty() || (!isLocked && (isPlain || state.flag(id, u"open"))))
        return;
    for (const Id& key : things) {
        if (key == wanted || state.isA(key, wanted))
            scene.add({isLocked ? u"unlock"_s : u"lock"_s, id, key});
    }
}

void listFetching(Scene& scene, const Id& id, const QStringList& things)
{
    const State& state = scene.state;
    const Placement placement = state.placement(id);
    const RelationInfo* relation = state.definition().vocabulary().relation(placement.relation);
    if (relation && relation->hidden && !showsInHolder(state, id))
        scene.add({.verb = u"look"_s, .noun = placement.location, .way = relation->id});
    if (placement.relation == boltedRelation) {
        const Id wanted = state.reference(id, u"tool");
        for (const Id& tool : wanted.isEmpty() ? QStringList() : things) {
            if (tool == wanted || state.isA(tool, wanted))
                scene.add({u"unbolt"_s, id, tool});
        }
    } else if (placement.relation == tiedRelation || (state.flag(id, u"portable") && !isHeld(state, id))) {
        scene.add(fetchingAction(id, placement));
    }
}

void listUsing(Scene& scene, const Id& id)
{
    const State& state = scene.state;
    const Slice& slice = scene.model.slice;
    const Id sheet = state.sheetOf(id);
    if (state.flag(id, u"switchable") && slice.tracks(sheet, u"active"_s))
        scene.add({state.flag(id, u"active") ? u"switch-off"_s : u"switch-on"_s, id});
    if (isHeld(state, id) && state.placement(id).relation == u"worn")
        scene.add({u"unwear"_s, id});
    else if (state.flag(id, u"wearable") &&
             (scene.model.traits.wearingMatters(sheet) || slice.mayHave(state.player(), u"capacity"_s)))
        scene.add({u"wear"_s, id});
    if (!scene.region || !state.flag(id, u"pushable"))
        return;
    const auto tile = state.tileIn(id, scene.place);
    for (const QPoint side : sides) {
        if (tile && scene.region->contains(*tile - side))
            scene.add({.verb = u"push"_s, .noun = id, .way = directionOf(side)->name}, *tile - side);
    }
}

} // namespace

Action fetchingAction(const Id& thing, const Placement& placement)
{
    return {placement.relation == tiedRelation ? u"untie"_s : u"take"_s, thing};
}

void listGains(Scene& scene, const QStringList& containers)
{
    const State& state = scene.state;
    QStringList things = scene.around();
    // Not held(), or the answer would have to be found anew for each thing that is picked up.
    for (const Id& id : containers) {
        if (state.isWithin(id, state.player()))
            things << id << state.children(id);
    }
    for (const Id& id : std::as_const(things)) {
        if (scene.model.slice.matters(state.sheetOf(id)))
            listGainsOf(scene, id);
    }
}

void listHandling(Scene& scene)
{
    const State& state = scene.state;
    const QStringList things = scene.around() + scene.held();
    QStringList placeable = things;
    placeable.removeIf([&](const Id& id) {
        const bool attaches = state.flag(id, u"tieable") || !state.get(id, u"tool").isEmpty();
        // Taking a thing on the way to putting it somewhere saves a minute.
        return !isHeld(state, id) && !(state.flag(id, u"portable") ? scene.isHurried : attaches);
    });
    const QStringList holders = possibleHolders(scene, things, placeable);
    for (const Id& id : things) {
        listFetching(scene, id, things);
        listLocking(scene, id, things);
        listUsing(scene, id);
    }
    for (const Id& id : std::as_const(placeable))
        listPlacings(scene, id, holders);
}

std::vector<std::pair<Id, Placement>> listStashes(const Scene& scene)
{
    const State& state = scene.state;
    const Traits& traits = scene.model.traits;
    QStringList loose = state.children(state.player());
    loose.removeIf([&](const Id& id) { return !traits.isLoose(state, id); });
    QStringList holders = possibleHolders(scene, scene.around(), loose);
    holders.removeIf([&](const Id& id) { return traits.mayMove(state, id); });
    std::vector<std::pair<Id, Placement>> stashes;
    for (const Id& id : std::as_const(loose)) {
        for (const Placement& placement : placementsFor(scene, id, holders)) {
            if (!scene.guards(placingAction(state, id, placement)) && isFreeStash(scene, id, placement) &&
                (placement.location == scene.place || needsToFetch(scene, placement)))
                stashes.emplace_back(id, placement);
        }
    }
    return stashes;
}

std::optional<QStringList> needsToFetch(const Scene& scene, const Placement& stash)
{
    const State& state = scene.state;
    const Id& holder = stash.location;
    if (holder != scene.place &&
        (!canSee(state, holder) || !barrierTo(state, holder).isEmpty() || isPlace(state.kind(holder)) ||
         (stash.relation == u"in" && isClosed(state, holder))))
        return std::nullopt;
    const auto tile = holder == scene.place ? stash.tile : state.tileIn(holder, scene.place);
    if (!isLit(state, scene.place) || (scene.region && tile && !scene.region->beside(*tile)))
        return std::nullopt;
    QStringList lights;
    for (const Id& id : state.flag(scene.place, u"dark") ? state.having(u"light"_s) : QStringList()) {
        if (!shines(state, id) || !state.isWithin(id, scene.place))
            continue;
        if (state.location(id) == scene.place && !scene.model.slice.roams(id))
            return QStringList();
        if (scene.model.traits.isLoose(state, id))
            lights << id;
    }
    return lights;
}

} // namespace ws::solver
