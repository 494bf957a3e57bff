#include "editor/authoring/tiled/terrains.h"

#include <algorithm>
#include <array>
#include <map>

namespace ws::tiled {
namespace {

/// The colours around a tile, clockwise from its top edge, as the bits of a blob mask go. 0 is none.
using WangId = std::array<int, 8>;

struct WangSet {
    QString name;
    QStringList colors;
    std::vector<std::pair<int, WangId>> tiles;
    bool hasEdges = false;
    bool hasCorners = false;
};

WangId parseWangId(const QString& text)
{
    WangId id{};
    const QStringList parts = text.split(u',');
    // Before version 1.5 it is one number, with four bits for each colour.
    const uint packed = text.toUInt(nullptr, 0);
    for (int index = 0; index < 8; ++index)
        id[index] =
            parts.size() > 1 ? parts.value(index).toInt() : static_cast<int>(packed >> (4 * index) & 15);
    return id;
}

WangSet wangSetOf(const Element& element)
{
    WangSet set{element.string("name")};
    for (const Element& child : element.children) {
        if (child.name == u"wangtile" && !child.flag("hflip") && !child.flag("vflip") && !child.flag("dflip"))
            set.tiles.emplace_back(child.integer("tileid"), parseWangId(child.string("wangid")));
        else if (child.name.startsWith(u"wang") && child.name.endsWith(u"color"))
            set.colors.append(child.string("name"));
    }
    return set;
}

WangSet olderTerrainsOf(const SourceTileset& tileset)
{
    constexpr std::array cornerIndices{7, 1, 5, 3};
    WangSet set;
    for (const Element& child : tileset.element().children) {
        if (child.name == u"terrain")
            set.colors.append(child.string("name"));
    }
    for (const int tile : tileset.detailedTiles()) {
        const QStringList corners = tileset.details(tile).string("terrain").split(u',');
        if (corners.size() != 4)
            continue;
        WangId id{};
        for (int corner = 0; corner < 4; ++corner)
            id[cornerIndices[corner]] =
                corners[corner].isEmpty() ? 0 : std::clamp(corners[corner].toInt(), -1, 255) + 1;
        set.tiles.emplace_back(tile, id);
    }
    return set;
}

/// Whether any tile has a colour on an edge (0) or at a corner (1).
bool usesParts(const WangSet& set, int first)
{
    return std::any_of(set.tiles.begin(), set.tiles.end(), [first](const auto& tile) {
        const WangId& id = tile.second;
        return (id[first] | id[first + 2] | id[first + 4] | id[first + 6]) != 0;
    });
}

/// A corner counts only between two edges.
int blobMask(int mask)
{
    const int edges = mask & 0x55;
    return edges | (mask & edges << 1 & (edges >> 1 | edges << 7) & 0xAA);
}

std::set<int> colorsOf(const WangSet& set, const WangId& id)
{
    std::set<int> colors;
    for (int index = 0; index < 8; ++index) {
        if (index % 2 == 0 ? set.hasEdges : set.hasCorners)
            colors.insert(id[index]);
    }
    return colors;
}

/// The colours that share a tile with this one alone, the commonest first. 0 is bare ground.
std::vector<int> groundsOf(const WangSet& set, int color)
{
    std::map<int, int> borders;
    for (const auto& [tile, id] : set.tiles) {
        if (std::set<int> colors = colorsOf(set, id); colors.erase(color) == 1 && colors.size() == 1)
            ++borders[*colors.begin()];
    }
    std::vector<int> grounds;
    grounds.reserve(borders.size());
    for (const auto& [ground, count] : borders)
        grounds.push_back(ground);
    std::sort(grounds.begin(), grounds.end(),
              [&](int a, int b) { return std::pair(-borders[a], a) < std::pair(-borders[b], b); });
    return grounds.empty() ? std::vector{0} : grounds;
}

/// A terrain of ours is one colour on one other.
Terrain terrainOf(const WangSet& set, int color, int ground)
{
    const bool hasEdges = set.hasEdges;
    Terrain terrain{.type = hasEdges ? Terrain::Type::Blob : Terrain::Type::Corner};
    for (const auto& [tile, id] : set.tiles) {
        std::set<int> others = colorsOf(set, id);
        const bool hasColor = others.erase(color) == 1;
        others.erase(ground);
        if (!others.empty() || (!hasColor && (hasEdges || ground == 0)))
            continue;
        int mask = 0;
        for (int index = 0; index < 8; ++index)
            mask |= int(id[index] == color) << index;
        if (!hasEdges) {
            terrain.pieces.append({(mask >> 7 & 1) | (mask & 2) | (mask >> 1 & 4) | (mask >> 2 & 8), tile});
            continue;
        }
        // A tile of an edge set serves whatever its corners are.
        for (int each = 0; each < 256; ++each) {
            if (each == blobMask(each) && (set.hasCorners ? each == blobMask(mask) : (each & 0x55) == mask))
                terrain.pieces.append({each, tile});
        }
    }
    return terrain;
}

} // namespace

QList<Terrain> terrainsOf(Importing& importing, const SourceTileset& tileset, const SourceTileset::Grid& grid)
{
    constexpr qsizetype mostTerrains = 1000;
    std::vector<WangSet> sets{olderTerrainsOf(tileset)};
    for (const Element& child : tileset.element().children) {
        if (child.name == u"wangset")
            sets.push_back(wangSetOf(child));
    }
    QList<Terrain> terrains;
    QSet<QString> names;
    for (WangSet& set : sets) {
        std::erase_if(set.tiles, [&](const auto& tile) {
            return !grid.numberOf(tile.first) || tileset.details(tile.first).number("probability", 1) <= 0;
        });
        for (auto& [tile, id] : set.tiles)
            tile = *grid.numberOf(tile);
        set.hasEdges = usesParts(set, 0);
        set.hasCorners = usesParts(set, 1);
        if (std::any_of(set.tiles.begin(), set.tiles.end(),
                        [&](const auto& tile) { return colorsOf(set, tile.second).size() > 2; }))
            importing.warn(
                Tr::tr("The terrain brush does not use the tiles of \"%1\" in which three terrains meet.")
                    .arg(tileset.name()));
        for (int color = 1;
             color <= std::min(set.colors.size(), mostTerrains) && terrains.size() < mostTerrains; ++color) {
            const std::vector<int> grounds = groundsOf(set, color);
            for (const int ground : grounds) {
                Terrain terrain = terrainOf(set, color, ground);
                const QString own =
                    set.colors[color - 1].isEmpty() ? set.name + u" terrain"_s : set.colors[color - 1];
                const QString under = ground == grounds.front()
                                          ? QString()
                                          : u" on "_s + set.colors.value(ground - 1, u"nothing"_s);
                const QString stem = idFromName(own + under);
                terrain.name =
                    names.contains(stem) ? stem + u'-' + QString::number(terrains.size() + 1) : stem;
                names.insert(terrain.name);
                if (!terrain.pieces.isEmpty())
                    terrains.append(terrain);
            }
        }
    }
    return terrains;
}

} // namespace ws::tiled
