// What a script can ask of the world and do to it. docs/new-kinds.md describes each function.

#include "core/files/limits.h"
#include "core/script/call.h"
#include "core/sim/clock.h"
#include "core/sim/movement.h"
#include "core/sim/paths.h"
#include "core/sim/scope.h"

#include <algorithm>

namespace ws::script {
namespace {

constexpr int actionCost = 1000;
constexpr int pathTiles = 10'000;
constexpr int farthestNear = 256;

Returned one(Scalar value)
{
    return {{std::move(value)}};
}

Returned objectOrNil(const Id& id)
{
    return one(id.isEmpty() ? Scalar() : Object{id});
}

Returned objectList(const Arguments& given, const QStringList& ids)
{
    given.budget.charge(5 * ids.size());
    Returned list{.asTable = true};
    for (const Id& id : ids)
        list.values.emplace_back(Object{id});
    return list;
}

/// The place that an object stands in; for a map's own script, that map.
Id placeAround(const Arguments& given, const Id& id)
{
    return id == gameId ? here(given.state) : given.state.placeOf(id);
}

QString propertyOf(const Arguments& given)
{
    const Id id = given.object(0);
    const QString name = fold(given.text(1));
    const bool isDerived = name == u"lit" && isPlace(given.state.kind(id));
    const QString value = isDerived ? yesNo(isLit(given.state, id)) : given.state.get(id, name);
    given.budget.charge(value.size() / 16);
    return value;
}

/// A cosmetic object's moves run no rules, so that nothing in the story can depend on them.
bool moveObject(const Arguments& given, const Id& id, const Placement& placement)
{
    Game& game = given.gameToAffect(id);
    return given.isCosmetic() ? game.state().place(id, placement) : game.move(id, placement);
}

Returned setProperty(const Arguments& given)
{
    const Id id = given.object(0);
    const QString name = fold(given.text(1));
    if (name == u"x" || name == u"y") {
        Placement placement = given.state.placement(id);
        const int coordinate =
            static_cast<int>(std::clamp<qint64>(given.integer(2), -limits::coordinate, limits::coordinate));
        if (!placement.tile)
            given.refuse(Tr::tr("\"%1\" is not on a map").arg(id));
        (name == u"x" ? placement.tile->rx() : placement.tile->ry()) = coordinate;
        given.budget.charge(actionCost / 10);
        moveObject(given, id, placement);
        return {};
    }
    const PropertyInfo* builtIn = findProperty(name, given.state.kind(id));
    Game& game = given.gameToAffect(builtIn && name != u"facing" ? Id() : id);
    if (isPlacementName(name))
        given.refuse(Tr::tr("a script cannot set \"%1\"; use world.move").arg(name));
    // Anything else would not read back from a save.
    const bool isName = name.size() <= 200 && std::ranges::all_of(name.split(u'.'), [](const QString& part) {
                            return isValidId(part);
                        });
    if (!isName || !isInherited(name) || isRuleName(name) || name.startsWith(u"ws.") || name == u"patch" ||
        name == u"script" || name == u"cosmetic" || (builtIn && name == u"lit"))
        given.refuse(Tr::tr("a script cannot set \"%1\"").arg(name.left(80)));
    const QString value = given.optionalText(2);
    given.budget.charge(value.size() / 4);
    game.state().set(id, name, value);
    return {};
}

Returned findObject(const Arguments& given)
{
    return objectOrNil(given.state.currentId(fold(given.text(0))));
}

Returned nearObjects(const Arguments& given)
{
    const Id id = given.object(0);
    const int radius = static_cast<int>(std::clamp<qint64>(given.integer(1), 0, farthestNear));
    const QString kind = fold(given.optionalText(2));
    const Id place = placeAround(given, id);
    const auto centre = given.state.tileIn(id, place);
    std::vector<std::pair<int, Id>> found;
    if (centre) {
        for (const auto& [other, tile] :
             given.state.objectsIn(place, QRect(*centre, *centre).adjusted(-radius, -radius, radius, radius)))
            found.emplace_back((tile - *centre).manhattanLength(), other);
    } else if (!place.isEmpty()) {
        for (const Id& other : given.state.children(place))
            found.emplace_back(0, other);
    }
    given.budget.charge(radius + 10 * std::ssize(found));
    std::ranges::sort(found);
    QStringList ids;
    for (const auto& [distance, other] : found) {
        if (other != id && distance <= radius && (kind.isEmpty() || given.state.isA(other, kind)))
            ids << other;
    }
    return objectList(given, ids);
}

Returned distanceBetween(const Arguments& given)
{
    const Id a = given.object(0);
    const Id b = given.object(1);
    const Id place = placeAround(given, a);
    if (place.isEmpty() || !given.state.isWithin(b, place))
        return one({});
    const auto from = given.state.tileIn(a, place);
    const auto to = given.state.tileIn(b, place);
    return one(qint64{from && to ? (*to - *from).manhattanLength() : 0});
}

Returned tileNumberAt(const Arguments& given)
{
    const QPoint tile = given.point(0);
    const qint64 layer = given.has(2) ? given.integer(2) : 1;
    const TileMap* map = tilesOf(given.state, placeAround(given, given.call.self));
    if (!map || layer < 1 || layer > std::ssize(map->layers) || !map->bounds().contains(tile))
        return one({});
    const Cell cell = layer == 1 ? given.state.lowestCell(*map, tile) : map->cell(layer - 1, tile);
    return one(cell == emptyCell ? Scalar() : qint64{tileNumber(cell)});
}

Returned pathOf(const Arguments& given)
{
    const Id id = given.object(0);
    const Id place = placeAround(given, id);
    const bool isToObject = !given.has(2);
    const auto goal = isToObject ? given.state.tileIn(given.object(1), place) : given.point(1);
    auto at = given.state.tileIn(id, place);
    const auto path =
        at && goal ? findPath(given.state, {place, id, *at, QRect(*goal, *goal), isToObject, pathTiles})
                   : std::nullopt;
    given.budget.charge(path ? std::min<qint64>(path->size() * path->size(), pathTiles) * 4 : pathTiles * 4);
    if (!path)
        return one({});
    Returned ways{.asTable = true};
    for (const QPoint tile : *path)
        ways.values.emplace_back(directionOf(tile - *std::exchange(at, tile))->name.toUtf8());
    return ways;
}

Returned stepObject(const Arguments& given)
{
    const Id id = given.object(0);
    const Direction* way = findDirection(fold(given.text(1)));
    if (!way || way->step.isNull())
        given.refuse(Tr::tr("\"%1\" is not a compass direction").arg(given.text(1).left(80)));
    Game& game = given.gameToAffect(id);
    Placement placement = given.state.placement(id);
    if (!given.isCosmetic() || !placement.tile)
        return one(game.step(id, way->step));
    face(game.state(), id, way->step);
    *placement.tile += way->step;
    return one(isFree(given.state, placement.location, *placement.tile, id) &&
               gatewayAt(given.state, placement.location, *placement.tile).isEmpty() &&
               moveObject(given, id, placement));
}

Returned moveTo(const Arguments& given)
{
    Placement placement{.location = given.has(1) ? given.object(1) : Id()};
    if (given.has(3)) {
        placement.tile = given.point(2);
    } else if (given.has(2)) {
        const RelationInfo* relation = given.state.definition().vocabulary().relation(fold(given.text(2)));
        if (!relation)
            given.refuse(Tr::tr("unknown relation \"%1\"").arg(given.text(2).left(80)));
        placement.relation = relation->id;
    }
    return one(given.gameToAffect().move(given.object(0), placement));
}

Returned performAction(const Arguments& given)
{
    Action action{.verb = fold(given.text(0))};
    if (!given.state.definition().vocabulary().verb(action.verb))
        given.refuse(Tr::tr("there is no verb \"%1\"").arg(action.verb.left(80)));
    if (action.verb == u"go" && given.has(1) && !given.state.exists(fold(given.text(1)))) {
        action.way = fold(given.text(1));
    } else {
        action.noun = given.has(1) ? given.object(1) : Id();
        action.second = given.has(2) ? given.object(2) : Id();
        action.way = fold(given.optionalText(3));
    }
    return one(given.gameToAffect().perform(action).status == Outcome::Status::Done);
}

Returned runNamedRule(const Arguments& given)
{
    const Id id = given.object(0);
    if (!given.gameToAffect().runRule(id, given.text(1)))
        given.refuse(Tr::tr("\"%1\" has no rule.%2").arg(id, given.text(1).left(80)));
    return {};
}

Returned tellText(const Arguments& given, const Id& speaker, size_t textAt)
{
    Game& game = given.game();
    const QString text = game.expand(given.text(textAt), {.self = given.call.self});
    given.budget.charge(text.size());
    game.tell({speaker.isEmpty() ? Event::Kind::Text : Event::Kind::Speech, text, speaker});
    return {};
}

Returned timeOfDay(const Arguments& given)
{
    const qint64 minute = minuteOfDay(given.state);
    return {{minute / 60, minute % 60, given.state.number(gameId, u"day")}};
}

Returned isDuring(const Arguments& given)
{
    const auto from = parseTime(given.text(0));
    const auto until = parseTime(given.text(1));
    if (!from || !until)
        given.refuse(Tr::tr("times are written like \"18:30\""));
    return one(isTimeBetween(given.state, *from, *until));
}

Returned drawRandom(const Arguments& given)
{
    const qint64 lowest = given.integer(0);
    const qint64 highest = given.integer(1);
    if (lowest > highest)
        given.refuse(Tr::tr("the lowest number comes first"));
    return one(given.game().random(given.call.self, lowest, highest));
}

} // namespace

const std::vector<HostFunction>& objectFunctions()
{
    static const std::vector<HostFunction> functions{
        {"__index", [](const Arguments& given) { return one(propertyOf(given).toUtf8()); }, 10},
        {"__newindex", setProperty},
        {"__tostring", [](const Arguments& given) { return one(given.text(0).toUtf8()); }},
    };
    return functions;
}

const std::vector<HostFunction>& worldFunctions()
{
    using Given = const Arguments&;
    static const std::vector<HostFunction> functions{
        {"find", findObject},
        {"player", [](Given given) { return objectOrNil(given.state.player()); }},
        {"here", [](Given given) { return objectOrNil(here(given.state)); }},
        {"contents", [](Given given) { return objectList(given, given.state.children(given.object(0))); }},
        {"at",
         [](Given given) {
             return objectList(given,
                               given.state.objectsAt(placeAround(given, given.call.self), given.point(0)));
         }},
        {"near", nearObjects},
        {"is", [](Given given) { return one(given.state.isA(given.object(0), fold(given.text(1)))); }},
        {"flag", [](Given given) { return one(isYes(propertyOf(given))); }},
        {"sees", [](Given given) { return one(canSee(given.state, given.object(0))); }, 100},
        {"distance", distanceBetween},
        {"tile", tileNumberAt},
        {"free",
         [](Given given) {
             return one(
                 isFree(given.state, placeAround(given, given.call.self), given.point(0), given.call.self));
         }},
        {"path", pathOf, actionCost},
        {"step", stepObject, actionCost / 10},
        {"move", moveTo, actionCost},
        {"perform", performAction, actionCost * 10},
        {"run", runNamedRule, actionCost},
        {"say", [](Given given) { return tellText(given, {}, 0); }, actionCost},
        {"speak", [](Given given) { return tellText(given, given.object(0), 1); }, actionCost},
        {"time", timeOfDay},
        {"during", isDuring},
        {"tick", [](Given given) { return one(absoluteTick(given.state)); }},
        {"random", drawRandom},
    };
    return functions;
}

} // namespace ws::script
