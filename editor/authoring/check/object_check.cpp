#include "editor/authoring/check/passages.h"
#include "editor/authoring/check/stages.h"

#include <algorithm>

namespace ws::checking {
namespace {

constexpr qsizetype keysOffered = 3;

bool isMentioned(const Usage& usage, const Id& id)
{
    return usage.mentioned.contains(id) || usage.scriptWords.contains(id);
}

bool mayBeUnlockedByRule(const Context& context, const Id& id)
{
    const Usage& usage = context.usage;
    const QStringList line = QStringList{id} + context.findings.definition.lineage(id);
    return usage.unlocksAnything || usage.scriptWords.contains(u"locked"_s) ||
           std::ranges::any_of(line, [&](const Id& each) { return usage.unlocked.contains(each); });
}

void checkLock(Context& context, const Id& id, const QStringList& likelyKeys)
{
    Findings& findings = context.findings;
    const Definition& definition = findings.definition;
    if (!definition.heirs(id).empty() || mayBeUnlockedByRule(context, id))
        return;
    const QString named = definition.value(id, u"key");
    if (!isYes(named)) {
        Problem& problem = findings.aboutObject(
            id, u"locked"_s, Tr::tr("\"%1\" is locked, but has no key, and no rule unlocks it").arg(id));
        for (const Id& key : likelyKeys)
            problem.fixes.push_back({Tr::tr("Make \"%1\" its key").arg(key), id, u"key"_s, key});
        problem.fixes.push_back({Tr::tr("Unlock it"), id, u"locked"_s, u"no"_s});
        return;
    }
    const Id key = definition.currentId(fold(named));
    if (key.isEmpty() || !definition.heirs(key).empty())
        return;
    const auto mayBeMoved = [&](const Id& thing) {
        return thing == definition.player() || context.usage.movesAnything ||
               context.usage.moved.contains(thing) || context.usage.scriptWords.contains(thing) ||
               definition.stated(thing, u"schedule");
    };
    for (Id inner = key; !isPlace(definition.kind(inner)) && !mayBeMoved(inner);) {
        const Placement placement = definition.placement(inner);
        if (placement.location.isEmpty() && !definition.stated(inner, u"location"))
            findings.aboutObject(
                id, u"key"_s,
                Tr::tr("the key \"%1\" is off stage, and no rule brings it into play").arg(key));
        else if (placement.location == id && placement.relation == u"in")
            findings.aboutObject(id, u"key"_s,
                                 Tr::tr("the key \"%1\" is locked inside \"%2\" itself").arg(key, id));
        if (placement.location.isEmpty())
            return;
        inner = placement.location;
    }
}

QSet<QString> typedWords(const Definition& definition, const Id& id)
{
    const QString all = definition.value(id, u"name") + u' ' + definition.value(id, u"short") + u' ' +
                        definition.value(id, u"aliases");
    const QStringList words = fold(all).replace(u',', u' ').simplified().split(u' ');
    return {words.begin(), words.end()};
}

/// Whether it matters to the player which of two things is meant.
bool differInPlay(const Context& context, const Id& one, const Id& other)
{
    const Definition& definition = context.findings.definition;
    if (definition.kind(one) != definition.kind(other) || isMentioned(context.usage, one) ||
        isMentioned(context.usage, other))
        return true;
    const QStringList names = definition.statedNames(one) + definition.statedNames(other);
    return std::ranges::any_of(names, [&](const QString& name) {
        const bool isOfNoAccount =
            !isInherited(name) || name.startsWith(u"img") || name == u"initial" || name == u"name";
        return !isOfNoAccount && definition.value(one, name) != definition.value(other, name);
    });
}

/// Where it may meet a namesake: anywhere if it can be carried, else in its room or on its tile.
std::optional<QString> meetingPlace(const Definition& definition, const Id& id)
{
    const Placement placement = definition.placement(id);
    if (placement.location.isEmpty())
        return std::nullopt;
    if (isYes(definition.value(id, u"portable")))
        return QString();
    const Id place = placeAround(definition, id);
    if (definition.kind(place) != Kind::Map)
        return place;
    return placement.location + u' ' + writePoint(placement.tile.value_or(QPoint()));
}

QHash<QString, QStringList> thingsBySharedName(const Definition& definition, const QStringList& ids)
{
    // Most names stand once, which their sorted hashes show without a table of them all.
    std::vector<std::pair<size_t, qsizetype>> hashes;
    for (qsizetype index = 0; index < ids.size(); ++index) {
        if (const Stated name = definition.stated(ids[index], u"name");
            name && isThing(definition.kind(ids[index])))
            hashes.emplace_back(qHash(fold(name.property->value)), index);
    }
    std::ranges::sort(hashes);
    QHash<QString, QStringList> byName;
    for (size_t at = 0; at < hashes.size(); ++at) {
        const auto [hash, index] = hashes[at];
        if ((at > 0 && hashes[at - 1].first == hash) ||
            (at + 1 < hashes.size() && hashes[at + 1].first == hash))
            byName[fold(definition.value(ids[index], u"name"))] << ids[index];
    }
    return byName;
}

} // namespace

void checkObjects(Context& context, const QStringList& ids)
{
    Findings& findings = context.findings;
    const Definition& definition = findings.definition;
    QStringList likelyKeys;
    for (const Id& id : ids) {
        if (likelyKeys.size() < keysOffered && id.contains(u"key") && definition.kind(id) == Kind::Item &&
            !isMentioned(context.usage, id))
            likelyKeys << id;
    }
    for (const Id& id : ids) {
        const Kind kind = definition.kind(id);
        if (const Stated locked = definition.stated(id, u"locked");
            locked && isThing(kind) && isYes(locked.property->value))
            checkLock(context, id, likelyKeys);
        const Id holder = definition.location(id);
        if (const Kind holderKind = definition.kind(holder); !isThing(holderKind) && !isPlace(holderKind))
            findings.aboutObject(
                id, u"location"_s,
                Tr::tr("\"%1\" cannot hold anything, so \"%2\" is out of play").arg(holder, id));
        if (kind == Kind::Portal && !holder.isEmpty() && definition.value(id, u"to").isEmpty() &&
            !context.usage.written.contains(u"to"_s))
            findings.aboutObject(id, u"to"_s,
                                 Tr::tr("the portal \"%1\" leads nowhere; give it \"to\"").arg(id));
    }
}

void checkSoughtTemplates(Context& context)
{
    static const QStringList waysOnStage{u"location"_s, u"between"_s, u"also"_s, u"schedule"_s};
    Findings& findings = context.findings;
    const Definition& definition = findings.definition;
    const Usage& usage = context.usage;
    for (const auto& sought : usage.soughtOffStage) {
        const Usage::Use& use = sought.first;
        const Id& id = sought.second;
        const std::set<Id>& heirs = definition.heirs(id);
        const bool mayComeOn =
            usage.summoned.contains(id) || usage.ownValues.contains(id) || usage.scriptWords.contains(id) ||
            std::ranges::any_of(waysOnStage,
                                [&](QStringView name) { return bool(definition.stated(id, name)); });
        if (mayComeOn || (heirs.empty() && !usage.spawned.contains(id)))
            continue;
        const Id meant = heirs.size() == 1 && !usage.spawned.contains(id) ? *heirs.begin() : Id();
        const QString message = Tr::tr("\"%1\" is a template, and is never in play itself").arg(id) +
                                (meant.isEmpty() ? Tr::tr("; for any of its kind, use 'is', 'count' or 'one'")
                                                 : didYouMean(meant));
        offerWord(findings.warning(use.site, message, use.line), use.site, use.line, id, meant);
    }
}

void checkReach(Context& context, const QStringList& ids)
{
    const Definition& definition = context.findings.definition;
    const Usage& usage = context.usage;
    const Id start = placeAround(definition, definition.player());
    if (start.isEmpty())
        return;
    QMultiHash<Id, Id> onward;
    std::vector<Passage> mapExits;
    QSet<std::pair<Id, Id>> gateways;
    for (const Id& id : ids) {
        for (const Passage& passage : passagesOf(definition, id)) {
            onward.insert(passage.from, passage.to);
            if (!passage.through.isEmpty())
                gateways.insert({passage.from, passage.to});
            else if (definition.kind(id) == Kind::Map && !passage.to.isEmpty())
                mapExits.push_back(passage);
        }
        // A portal that is off stage is for a rule to bring on.
        if (definition.kind(id) == Kind::Portal && placeAround(definition, id).isEmpty())
            onward.insert(
                start, definition.currentId(parseSpot(definition.value(id, u"to")).value_or(Spot()).place));
    }
    for (const Passage& exit : mapExits) {
        if (!gateways.contains({exit.from, exit.to}))
            checkEdge(context, exit);
    }
    QStringList reached{start};
    for (const Id& id : usage.entered)
        reached += definition.kind(id) == Kind::Door ? sidesOf(definition, id)
                                                     : QStringList{placeAround(definition, id)};
    for (const Id& place : definition.places()) {
        if (usage.scriptWords.contains(place) || (usage.entersAnywhere && usage.ownValues.contains(place)))
            reached << place;
    }
    reached.removeDuplicates();
    QSet<Id> seen(reached.begin(), reached.end());
    for (qsizetype next = 0; next < reached.size(); ++next) {
        for (const Id& place : onward.values(reached[next])) {
            if (!seen.contains(place))
                reached << *seen.insert(place);
        }
    }
    for (const Id& place : definition.places()) {
        if (!seen.contains(place) && definition.heirs(place).empty())
            context.findings.aboutObject(
                place, {},
                Tr::tr("\"%1\" is unreachable: no exit, door, portal or rule leads there from \"%2\"")
                    .arg(place, start));
    }
}

void checkTwins(Context& context, const QStringList& ids)
{
    // One warning is enough for a crowd of namesakes, and its first members tell whether one is due.
    constexpr qsizetype namesakesCompared = 200;
    const Definition& definition = context.findings.definition;
    struct Namesakes {
        Id first;
        qsizetype compared = 0;
    };
    for (const QStringList& namesakes : thingsBySharedName(definition, ids)) {
        QHash<QString, Namesakes> byPlace;
        for (const Id& id : namesakes) {
            const std::optional<QString> place = meetingPlace(definition, id);
            if (!place)
                continue;
            Namesakes& group = byPlace[*place];
            if (group.first.isEmpty()) {
                group.first = id;
                continue;
            }
            if (++group.compared > namesakesCompared || !differInPlay(context, group.first, id))
                continue;
            const QSet<QString> words = typedWords(definition, id);
            const QSet<QString> others = typedWords(definition, group.first);
            if (words.contains(others) || others.contains(words)) {
                const QString message = Tr::tr(
                    "\"%1\" and \"%2\" differ, but cannot be told apart by typing: both are called \"%3\"; "
                    "give each an alias of its own, or rename one");
                context.findings.aboutObject(
                    id, u"name"_s, message.arg(id, group.first, brief(definition.value(id, u"name"))));
                group.compared = namesakesCompared;
            }
        }
    }
}

} // namespace ws::checking
