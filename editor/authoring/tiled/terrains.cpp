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

/// One colour against the one that it borders most often. The flag tells whether it borders others too.
std::pair<Terrain, bool> terrainOf(const WangSet& set, int color, bool hasEdges, bool hasCorners)
{
    const auto colorsOf = [&](const WangId& id) {
        std::set<int> colors;
        for (int index = hasEdges ? 0 : 1; index < 8; index += hasEdges && hasCorners ? 1 : 2)
            colors.insert(id[index]);
        return colors;
    };
    std::map<int, int> borders;
    for (const auto& [tile, id] : set.tiles) {
        if (std::set<int> colors = colorsOf(id); colors.erase(color) == 1 && colors.size() == 1)
            ++borders[*colors.begin()];
    }
    const auto most =
        std::max_element(borders.begin(), borders.end(), [](auto a, auto b) { return a.second < b.second; });
    const int ground = most == borders.end() ? 0 : most->first;

    Terrain terrain{.type = hasEdges ? Terrain::Type::Blob : Terrain::Type::Corner};
    for (const auto& [tile, id] : set.tiles) {
        std::set<int> others = colorsOf(id);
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
            if (each == blobMask(each) && (hasCorners ? each == blobMask(mask) : (each & 0x55) == mask))
                terrain.pieces.append({each, tile});
        }
    }
    return {terrain, borders.size() > 1};
}

} // namespace

QList<Terrain> terrainsOf(Importing& importing, const SourceTileset& tileset, const SourceTileset::Grid& grid)
{
    constexpr qsizetype mostColors = 255;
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
        const bool hasEdges = usesParts(set, 0);
        const bool hasCorners = usesParts(set, 1);
        for (int color = 1; color <= std::min(set.colors.size(), mostColors); ++color) {
            auto [terrain, bordersMany] = terrainOf(set, color, hasEdges, hasCorners);
            if (terrain.pieces.isEmpty())
                continue;
            const QString stem = idFromName(set.colors[color - 1].isEmpty() ? set.name + u" terrain"_s
                                                                            : set.colors[color - 1]);
            terrain.name = names.contains(stem) ? stem + u'-' + QString::number(terrains.size() + 1) : stem;
            names.insert(terrain.name);
            for (Terrain::Piece& piece : terrain.pieces)
                piece.tile = *grid.numberOf(piece.tile);
            terrains.append(terrain);
            if (bordersMany)
                importing.warn(
                    Tr::tr("The terrain \"%1\" borders several others, and keeps its edges with one.")
                        .arg(terrain.name));
        }
    }
    return terrains;
}

} // namespace ws::tiled
