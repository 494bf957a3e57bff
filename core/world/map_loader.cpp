#include "core/world/map_loader.h"

#include "core/files/limits.h"
#include "core/sheet/values.h"

#include <algorithm>

namespace ws {
namespace {

int statedTileSize(const Definition& definition, const Id& id, int otherwise)
{
    const Stated stated = definition.stated(id, u"tile-size");
    const int size = stated ? stated.property->value.toInt() : 0;
    return size > 0 && size <= limits::imageSide ? size : otherwise;
}

Tileset tilesetFromSheet(const World& world, const Id& id, int tileSize)
{
    const Definition& definition = world.definition();
    const auto count = [&](QStringView name) {
        return std::clamp(definition.value(id, name).toInt(), 0, limits::coordinate);
    };
    Tileset tileset{.sheet = id,
                    .imagePath = world.findFile(id, u"img", definition.value(id, u"img")),
                    .tileSize = statedTileSize(definition, id, tileSize),
                    .columns = count(u"columns"),
                    .margin = count(u"margin"),
                    .spacing = count(u"spacing"),
                    .colorKey = QColor::fromString(definition.value(id, u"color-key")),
                    .solid = TileRanges::parse(definition.value(id, u"solid")).value_or(TileRanges())};
    for (const QString& name : definition.statedNames(id, u"animate.")) {
        bool isTile = false;
        const int tile = name.section(u'.', 1).toInt(&isTile);
        const auto frames = parseAnimation(definition.value(id, name));
        if (isTile && frames && !frames->isEmpty())
            tileset.animations.insert(tile, *frames);
    }
    for (const QString& name : definition.statedNames(id, u"terrain.")) {
        if (const auto terrain = parseTerrain(name.section(u'.', 1), definition.value(id, name)))
            tileset.terrains.append(*terrain);
    }
    return tileset;
}

/// The form in which the lists of a map's sheet name the same layer.
QString layerKey(const QString& name)
{
    return fold(name).replace(u'\\', u'/');
}

QSet<QString> layersListed(const Definition& definition, const Id& map, QStringView property)
{
    QSet<QString> keys;
    for (const QString& name : splitList(definition.value(map, property)))
        keys.insert(layerKey(name));
    return keys;
}

QHash<QString, double> layerOpacities(const Definition& definition, const Id& map)
{
    QHash<QString, double> opacities;
    for (const QString& entry : splitList(definition.value(map, u"opacity"))) {
        bool isNumber = false;
        const double percent = entry.section(u' ', -1).remove(u'%').toDouble(&isNumber);
        if (isNumber && percent >= 0)
            opacities.insert(layerKey(entry.section(u' ', 0, -2).trimmed()), std::min(percent / 100, 1.0));
    }
    return opacities;
}

std::vector<TileMap::Layer> loadLayers(const World& world, const Id& map)
{
    const Definition& definition = world.definition();
    const QSet<QString> hidden = layersListed(definition, map, u"hidden-layers");
    const QSet<QString> locked = layersListed(definition, map, u"locked-layers");
    const QHash<QString, double> opacities = layerOpacities(definition, map);
    std::vector<TileMap::Layer> layers;
    for (const bool isOverlay : {false, true}) {
        const QString property = isOverlay ? u"overlay"_s : u"map"_s;
        for (const QString& name : splitList(definition.value(map, property))) {
            const QString key = layerKey(name);
            TileMap::Layer layer{.name = name,
                                 .path = world.findFile(map, property, name),
                                 .isOverlay = isOverlay,
                                 .hidden = hidden.contains(key),
                                 .locked = locked.contains(key),
                                 .opacity = opacities.value(key, 1)};
            if (!layer.path.isEmpty())
                layer.file = world.assets().layer(layer.path, layers.empty() && !isOverlay).valueOr(nullptr);
            layers.push_back(std::move(layer));
        }
    }
    return layers;
}

std::vector<TileMap::TilesetUse> loadTilesets(const World& world, const Id& map, int tileSize)
{
    std::vector<TileMap::TilesetUse> uses;
    const QStringList entries = splitList(world.definition().value(map, u"tiles"));
    for (const QString& entry : entries) {
        bool statesFirst = false;
        const int first = entry.section(u'@', -1).toInt(&statesFirst);
        statesFirst = statesFirst && first >= 0 && entry.contains(u'@');
        if (!statesFirst && &entry != &entries.first())
            continue;
        const QString name = statesFirst ? entry.section(u'@', 0, -2).trimmed() : entry;
        // One that is missing keeps its numbers, so that its tiles are not taken for another's.
        const TileMap::TilesetUse use{
            statesFirst ? first : 0,
            loadTileset(world, map, u"tiles", name, tileSize).value_or(Tileset{.tileSize = tileSize})};
        uses.insert(std::partition_point(uses.begin(), uses.end(),
                                         [&](const auto& other) { return other.first <= use.first; }),
                    use);
    }
    return uses;
}

} // namespace

int tileSizeOf(const Definition& definition, const Id& id)
{
    return statedTileSize(definition, id, statedTileSize(definition, u"game"_s, TileMap().tileSize));
}

TileMap loadTileMap(const World& world, const Id& map)
{
    const int tileSize = tileSizeOf(world.definition(), map);
    return {.id = map,
            .tileSize = tileSize,
            .origin = parsePoint(world.definition().value(map, u"origin")).value_or(QPoint()),
            .layers = loadLayers(world, map),
            .tilesets = loadTilesets(world, map, tileSize)};
}

std::vector<TileMap::TilesetUse> tilesetsOf(const World& world, const Id& map)
{
    if (!world.definition().contains(map) || world.definition().kind(map) != Kind::Map)
        return {};
    return loadTilesets(world, map, tileSizeOf(world.definition(), map));
}

Result<const TileMap*> findMap(const World& world, const QString& name)
{
    const Definition& definition = world.definition();
    const Id id = definition.currentId(fold(name));
    if (const TileMap* map = world.map(id))
        return map;
    if (!id.isEmpty())
        return Failure{Tr::tr("%1 is not a map, so it has no tiles.").arg(name)};
    const QString likely = closestWord(fold(name), {definition.places().begin(), definition.places().end()});
    const QString unknown = Tr::tr("There is no place with the id %1.").arg(name);
    return Failure{likely.isEmpty() ? unknown : unknown + u' ' + Tr::tr("Did you mean %1?").arg(likely)};
}

Diagnostics unreadableFiles(const World& world, const TileMap& map)
{
    Diagnostics faults;
    const auto report = [&](const QString& path, const Failure& failure) {
        faults.push_back({Severity::Error, {path, std::max(1, failure.line)}, failure.message});
    };
    const auto reportMissing = [&](QStringView property, const QString& message) {
        faults.push_back({Severity::Error, world.definition().stated(map.id, property).where(), message});
    };
    for (const TileMap::Layer& layer : map.layers) {
        if (layer.path.isEmpty())
            reportMissing(layer.isOverlay ? u"overlay" : u"map",
                          Tr::tr("there is no file %1").arg(layer.name));
        else if (!layer.file)
            report(layer.path, world.assets().layer(layer.path, true).failure());
    }
    for (const TileMap::TilesetUse& use : map.tilesets) {
        if (use.tileset.imagePath.isEmpty())
            reportMissing(u"tiles", Tr::tr("the image of a tileset is missing"));
        else if (const Result<QImage> image = world.assets().image(use.tileset.imagePath); !image)
            report(use.tileset.imagePath, image.failure());
    }
    return faults;
}

std::optional<Tileset> loadTileset(const World& world, const Id& owner, QStringView property,
                                   const QString& name, int tileSize)
{
    const Definition& definition = world.definition();
    if (const Id id = definition.currentId(fold(name)); definition.tilesets().contains(id))
        return tilesetFromSheet(world, id, tileSize);
    const QString path = world.findFile(owner, property, name);
    if (path.isEmpty())
        return std::nullopt;
    for (const Id& id : definition.tilesets()) {
        if (world.findFile(id, u"img", definition.value(id, u"img")) == path)
            return tilesetFromSheet(world, id, tileSize);
    }
    return Tileset{.imagePath = path, .tileSize = tileSize};
}

} // namespace ws
