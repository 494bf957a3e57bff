#include "core/sim/paths.h"
#include "editor/authoring/check/stages.h"

#include <algorithm>

namespace ws::checking {
namespace {

constexpr int farthestFix = 32;

/// Null unless it is a map whose layers have all loaded.
const TileMap* soundMap(const World& world, const Id& id)
{
    const TileMap* map = world.map(id);
    const auto isLoaded = [](const TileMap::Layer& layer) { return layer.file != nullptr; };
    return map && !map->layers.empty() && std::ranges::all_of(map->layers, isLoaded) ? map : nullptr;
}

bool isWall(const TileMap& map, QPoint tile)
{
    for (size_t layer = 0; layer < map.layers.size(); ++layer) {
        if (map.isSolid(map.cell(layer, tile)))
            return true;
    }
    return false;
}

/// In a straight line, so that one of `x` and `y` is all that a fix has to set.
std::optional<QPoint> nearestGround(const TileMap& map, QPoint tile)
{
    const QRect bounds = map.bounds();
    const QPoint inside(std::clamp(tile.x(), bounds.left(), std::max(bounds.left(), bounds.right())),
                        std::clamp(tile.y(), bounds.top(), std::max(bounds.top(), bounds.bottom())));
    for (int distance = 0; distance <= farthestFix; ++distance) {
        for (const QPoint step : {QPoint(0, 1), QPoint(1, 0), QPoint(-1, 0), QPoint(0, -1)}) {
            const QPoint candidate = inside + step * distance;
            if ((candidate.x() == tile.x() || candidate.y() == tile.y()) && bounds.contains(candidate) &&
                !isWall(map, candidate))
                return candidate;
        }
    }
    return std::nullopt;
}

/// Signs, torches and the like belong on walls.
bool needsGround(const Definition& definition, const Id& id)
{
    const Kind kind = definition.kind(id);
    return isCharacter(kind) || isPlace(kind) || kind == Kind::Door || kind == Kind::Portal ||
           isYes(definition.value(id, u"portable")) || isYes(definition.value(id, u"pushable"));
}

void checkPosition(Findings& findings, const Id& id, const TileMap& map, QPoint tile)
{
    const bool isOutside = !map.bounds().contains(tile);
    if (!isOutside && !(isWall(map, tile) && needsGround(findings.definition, id)))
        return;
    const QString message =
        isOutside
            ? Tr::tr("\"%1\" is outside the map: %2 has no tile %3")
            : Tr::tr("\"%1\" is inside a wall or other solid ground: in %2, nobody can stand on the tile %3");
    Problem& problem = findings.aboutObject(id, u"x"_s, message.arg(id, map.id, writePoint(tile)));
    if (const auto ground = nearestGround(map, tile)) {
        const bool isAcross = ground->y() == tile.y();
        problem.fixes.push_back({Tr::tr("Move it to %1").arg(writePoint(*ground)), id,
                                 isAcross ? u"x"_s : u"y"_s,
                                 QString::number(isAcross ? ground->x() : ground->y())});
    }
}

/// The first cell of a layer whose number no tileset has a picture for.
void checkTileNumbers(Findings& findings, const TileMap& map, const TileMap::Layer& layer)
{
    const auto isDrawn = [&](int number) {
        const TileMap::TilesetUse* use = map.tilesetFor(number);
        if (!use)
            return false;
        // A tileset without its image has been reported already.
        const Result<QImage> image = findings.world.assets().image(use->tileset.imagePath);
        return !image || !use->tileset.sourceOf(number - use->first, image->size()).isEmpty();
    };
    constexpr int numbersRemembered = 1 << 20;
    std::vector<bool> seen(numbersRemembered);
    const TileLayer& cells = layer.file->cells;
    for (int y = 0; y < cells.size().height(); ++y) {
        for (int x = 0; x < cells.size().width(); ++x) {
            const Cell cell = cells.at({x, y});
            const int number = tileNumber(cell);
            if (cell == emptyCell || (number < numbersRemembered && seen[number]))
                continue;
            if (!isDrawn(number)) {
                const QString message = Tr::tr("no tileset of %1 has the tile %2, first used at %3");
                const int line = layer.file->form.type == LayerForm::Type::Csv ? y + 1 : 1;
                findings.problems.push_back(
                    {{Severity::Warning,
                      {layer.path, line},
                      message.arg(map.id, QString::number(number), writePoint(map.origin + QPoint(x, y)))},
                     map.id,
                     u"tiles"_s});
                return;
            }
            if (number < numbersRemembered)
                seen[number] = true;
        }
    }
}

} // namespace

void checkArrival(Findings& findings, const Site& site, int line, const Spot& spot)
{
    const TileMap* map = spot.tile ? soundMap(findings.world, spot.place) : nullptr;
    if (!map)
        return;
    const bool isOutside = !map->bounds().contains(*spot.tile);
    if (!isOutside && !isWall(*map, *spot.tile))
        return;
    const QString message = isOutside ? Tr::tr("the tile %1 is outside the map %2")
                                      : Tr::tr("the tile %1 of %2 is inside a wall or other solid ground");
    Problem& problem = findings.warning(site, message.arg(writePoint(*spot.tile), spot.place), line);
    if (const auto ground = nearestGround(*map, *spot.tile))
        offerWord(problem, site, line, writePoint(*spot.tile), writePoint(*ground));
}

void checkEdge(Context& context, const Passage& exit)
{
    const Direction* direction = findDirection(exit.way);
    const TileMap* map = soundMap(context.findings.world, exit.from);
    const QSet<Id>& repainted = context.usage.repainted;
    if (!map || !direction || direction->step.isNull() || repainted.contains(exit.from) ||
        repainted.contains(Id()))
        return;
    for (const QPoint side : sides) {
        const QRect edge =
            QPoint::dotProduct(side, direction->step) > 0 ? edgeOf(map->bounds(), side) : QRect();
        for (int index = 0; index < edge.width() * edge.height(); ++index) {
            if (!isWall(*map, edge.topLeft() + QPoint(index % edge.width(), index / edge.width())))
                return;
        }
    }
    context.findings.aboutObject(exit.from, exit.property,
                                 Tr::tr("nobody can walk %1 from \"%2\" to \"%3\": that edge of the map is "
                                        "all solid tiles; clear a gap in it")
                                     .arg(exit.way, exit.from, exit.to));
}

void checkTilePositions(Findings& findings, const QStringList& ids)
{
    const Definition& definition = findings.definition;
    for (const Id& id : ids) {
        const Placement placement = definition.placement(id);
        if (definition.kind(placement.location) != Kind::Map)
            continue;
        if (placement.tile) {
            if (const TileMap* map = soundMap(findings.world, placement.location))
                checkPosition(findings, id, *map, *placement.tile);
        } else if (const bool hasX = !definition.value(id, u"x").isEmpty();
                   hasX == definition.value(id, u"y").isEmpty()) {
            const auto [given, missing] = hasX ? std::pair(u"x"_s, u"y"_s) : std::pair(u"y"_s, u"x"_s);
            findings.aboutObject(
                id, given,
                Tr::tr("\"%1\" has \"%2\" but no \"%3\", so it is on no tile").arg(id, given, missing));
        }
    }
}

void checkMaps(Findings& findings)
{
    for (const Id& id : findings.definition.places()) {
        const TileMap* map = findings.definition.heirs(id).empty() ? findings.world.map(id) : nullptr;
        if (!map)
            continue;
        if (map->layers.empty()) {
            findings.aboutObject(id, u"map"_s,
                                 Tr::tr("the map \"%1\" has no layers; list them in \"map\"").arg(id));
        } else if (map->tilesets.empty()) {
            findings.aboutObject(id, u"tiles"_s,
                                 Tr::tr("the map \"%1\" has no tileset; name one in \"tiles\"").arg(id));
        } else {
            for (const TileMap::Layer& layer : map->layers) {
                if (layer.file)
                    checkTileNumbers(findings, *map, layer);
            }
        }
    }
}

} // namespace ws::checking
