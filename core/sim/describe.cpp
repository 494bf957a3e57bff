#include "core/sim/describe.h"

#include "core/sim/engine.h"
#include "core/sim/naming.h"
#include "core/sim/paths.h"
#include "core/sim/replies.h"
#include "core/sim/scope.h"

#include <algorithm>

namespace ws {
namespace {

QString joined(QStringList parts, QStringView separator)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

QString isOrAre(const State& state, const QStringList& ids)
{
    return ids.size() > 1 || takesPlural(state, ids.first()) ? Tr::tr("are") : Tr::tr("is");
}

QStringList shownChildren(const State& state, const Id& holder, const Id& relation)
{
    QStringList ids = state.children(holder);
    ids.removeIf([&](const Id& id) {
        return id == state.player() || state.placement(id).relation != relation || !showsInHolder(state, id);
    });
    return ids;
}

QString relationSentence(const State& state, const Id& holder, const RelationInfo& relation,
                         const QStringList& ids)
{
    const QString things = listThings(state, ids);
    const QString name = theName(state, holder);
    const QString holderIs = isOrAre(state, {holder});
    if (relation.id == u"carried"_s)
        return capitalised(Tr::tr("%1 %2 carrying %3.").arg(name, holderIs, things));
    if (relation.id == u"worn"_s)
        return capitalised(Tr::tr("%1 %2 wearing %3.").arg(name, holderIs, things));
    return capitalised(Tr::tr("%1 %2 %3 %4.").arg(relation.words.first(), name, isOrAre(state, ids), things));
}

bool isAsFirstPlaced(const State& state, const Id& id)
{
    return !state.overlay().placements.contains(id) && !state.get(id, u"initial").isEmpty();
}

/// Takes from `things` those that stand on tiles, leaves the nearest in `near`, and tells where they are.
QString bearingsText(const State& state, const Id& place, QStringList& things, QStringList& near)
{
    constexpr size_t mostTold = 14;
    const auto from = tilesOf(state, place) ? state.tileIn(state.player(), place) : std::nullopt;
    if (!from)
        return {};
    std::vector<std::tuple<int, int, int, Id>> byDistance;
    things.removeIf([&](const Id& id) {
        const auto tile = state.tileIn(id, place);
        if (tile)
            byDistance.emplace_back((*tile - *from).manhattanLength(), tile->y(), tile->x(), id);
        return tile.has_value();
    });
    std::ranges::sort(byDistance);

    std::vector<std::pair<QPoint, QStringList>> groups;
    for (const auto& [distance, y, x, id] : byDistance) {
        // The ways on are worth telling from further off.
        const size_t room = exitThrough(state, id, place).place.isEmpty() ? mostTold : 2 * mostTold;
        if (groups.empty() || groups.back().first != QPoint(x, y)) {
            if (groups.size() >= room)
                continue;
            groups.push_back({{x, y}, {}});
        }
        groups.back().second.append(id);
        near.append(id);
    }
    QStringList phrases;
    for (const auto& [tile, ids] : groups)
        phrases.append(Tr::tr("%1 (%2)").arg(listThings(state, ids), whereabouts(tile - *from)));
    return phrases.isEmpty() ? QString() : Tr::tr("You can see %1.").arg(joinWords(phrases, Tr::tr("and")));
}

QString exitsText(const State& state, const Id& place)
{
    QStringList ways;
    for (const Exit& exit : exitsOf(state, place)) {
        // Magic words are the player's to find.
        if (!exit.place.isEmpty() && findDirection(exit.way))
            ways.append(exit.way);
    }
    return ways.isEmpty() ? QString() : Tr::tr("You can go %1.").arg(joinWords(ways, Tr::tr("or")));
}

QStringList placeParagraphs(const State& state, const Id& place)
{
    QStringList paragraphs{Evaluator(state, {.self = place}).expand(state.get(place, u"description"))};
    QStringList listed;
    QStringList holders;
    for (const Id& id : thingsIn(state, place)) {
        if (isAsFirstPlaced(state, id))
            paragraphs.append(Evaluator(state, {.self = id}).expand(state.get(id, u"initial")));
        const bool isListed = isPlace(state.kind(id)) || state.flag(id, u"listed");
        const bool needsBearing = state.tileIn(id, place).has_value();
        (isListed && (needsBearing || !isAsFirstPlaced(state, id)) ? listed : holders).append(id);
    }
    QStringList sentences{bearingsText(state, place, listed, holders)};
    if (!listed.isEmpty())
        sentences.append(Tr::tr("You can see %1 here.").arg(listThings(state, listed)));
    for (const Id& id : listed + holders) {
        if (!isCharacter(state.kind(id)))
            sentences.append(contentsText(state, id));
    }
    return paragraphs << joined(sentences, u" ") << exitsText(state, place);
}

QString stateText(const State& state, const Id& id)
{
    QStringList words;
    if (state.flag(id, u"openable"))
        words.append(state.flag(id, u"open") ? Tr::tr("open") : Tr::tr("closed"));
    if (state.flag(id, u"switchable"))
        words.append(state.flag(id, u"active") ? Tr::tr("switched on") : Tr::tr("switched off"));
    const Placement placement = state.placement(id);
    const RelationInfo* relation = state.definition().vocabulary().relation(placement.relation);
    if (relation && relation->fixed)
        words.append(relation->words.first() + u' ' + theName(state, placement.location));
    if (words.isEmpty())
        return {};
    return capitalised(
        Tr::tr("%1 %2 %3.").arg(theName(state, id), isOrAre(state, {id}), joinWords(words, Tr::tr("and"))));
}

} // namespace

QString whereabouts(QPoint offset)
{
    const Direction* direction = directionOf(offset);
    if (!direction)
        return Tr::tr("right here");
    const int steps = offset.manhattanLength();
    return steps == 1 ? Tr::tr("just %1 of you").arg(direction->name)
                      : Tr::tr("%1 steps %2").arg(steps).arg(direction->name);
}

QString contentsText(const State& state, const Id& holder, const Id& relation)
{
    if (state.crowdIn(holder) == 0 || isPlace(state.kind(holder)))
        return {};
    QStringList sentences;
    for (const RelationInfo& info : state.definition().vocabulary().relations()) {
        if (!relation.isEmpty() && info.id != relation)
            continue;
        const QStringList shown = shownChildren(state, holder, info.id);
        QStringList listed = shown;
        listed.removeIf([&](const Id& id) { return relation.isEmpty() && !state.flag(id, u"listed"); });
        if (!listed.isEmpty())
            sentences.append(relationSentence(state, holder, info, listed));
        for (const Id& id : shown)
            sentences.append(contentsText(state, id));
    }
    return joined(sentences, u" ");
}

QString thingText(const State& state, const RuleContext& context)
{
    const Id& id = context.noun;
    const bool hasOwnText = !state.get(id, u"description").isEmpty();
    const QString own = Evaluator(state, context).expand(state.get(id, u"description"));
    if (id == state.player())
        return own;
    const QString hint = hasOwnText || state.get(id, u"text").isEmpty()
                             ? QString()
                             : Tr::tr("There is something written on %1.").arg(theName(state, id));
    return joined({own, joined({hint, stateText(state, id), contentsText(state, id)}, u" ")}, u"\n");
}

QString inventoryText(const State& state)
{
    QStringList carried = state.children(state.player());
    const QStringList all = carried;
    const QStringList worn = shownChildren(state, state.player(), u"worn"_s);
    carried.removeIf([&](const Id& id) { return worn.contains(id); });
    QStringList sentences;
    if (!carried.isEmpty())
        sentences.append(Tr::tr("You are carrying %1.").arg(listThings(state, carried)));
    if (!worn.isEmpty())
        sentences.append(Tr::tr("You are wearing %1.").arg(listThings(state, worn)));
    for (const Id& id : all)
        sentences.append(contentsText(state, id));
    return joined(sentences, u" ");
}

void describePlace(Engine& engine)
{
    engine.placeIsUntold = false;
    const State& state = engine.state;
    const Id place = here(state);
    if (!engine.textsWanted || place.isEmpty())
        return;
    const bool canLook = isLit(state, place);
    const QString text = canLook ? joined(placeParagraphs(state, place), u"\n\n")
                                 : replyText(state, u"dark"_s, {place, place});
    engine.events.push_back(
        {Event::Kind::Heading, canLook ? capitalised(shownName(state, place)) : Tr::tr("Darkness"), place});
    engine.events.push_back({Event::Kind::Description, text, place});
}

} // namespace ws
