#include "editor/views/map/layer_choice.h"

#include "core/render/renderer.h"
#include "editor/painting/layers.h"
#include "editor/painting/pixels.h"

namespace ws {

namespace {

int groundLayerCount(const TileMap& map)
{
    return static_cast<int>(std::ranges::count(map.layers, false, &TileMap::Layer::isOverlay));
}

bool hasTilesIn(const TileMap& map, int layer, const CellSet& tiles)
{
    std::vector<Cell> run;
    for (int y = tiles.bounds().top(); y <= tiles.bounds().bottom(); ++y) {
        for (const CellSet::Span span : tiles.row(y)) {
            run.resize(span.end - span.begin);
            map.layers[layer].file->cells.readRow(QPoint(span.begin, y) - map.origin, run);
            if (std::ranges::count(run, emptyCell) < std::ssize(run))
                return true;
        }
    }
    return false;
}

} // namespace

LayerChoice::LayerChoice(Workbench& workbench, const Toolbox& toolbox, const TileMap& map)
    : m_workbench(workbench), m_toolbox(toolbox), m_map(map)
{
    connect(&toolbox, &Toolbox::stampChanged, this, &LayerChoice::suitBrush);
    connect(&toolbox, &Toolbox::changed, this, [this] {
        if (m_suited != std::pair(m_toolbox.settings().tool, m_toolbox.settings().terrain))
            suitBrush();
    });
    suitBrush();
}

QList<int> LayerChoice::all() const
{
    QList<int> sorted = m_map.layers.empty() ? QList<int>() : m_layers;
    std::ranges::sort(sorted);
    return sorted;
}

void LayerChoice::choose(int current, const QList<int>& others)
{
    m_isByHand = true;
    m_layers = others;
    m_layers.removeAll(current);
    m_layers.prepend(std::max(0, std::min<int>(current, std::ssize(m_map.layers) - 1)));
    emit changed();
}

void LayerChoice::followMap()
{
    if (std::ranges::max(m_layers) >= std::ssize(m_map.layers))
        m_layers = {std::max(0, std::min<int>(current(), std::ssize(m_map.layers) - 1))};
}

void LayerChoice::take(const QList<int>& layers)
{
    if (layers == m_layers || !canPaint(m_map, layers.front()))
        return;
    m_layers = layers;
    emit changed();
    emit changedByItself();
}

void LayerChoice::suit(const CellSet& tiles)
{
    // With one layer under the objects, a house is part of the ground, and its roof alone is no use.
    if (m_isByHand || tiles.isEmpty() || groundLayerCount(m_map) < 2)
        return;
    QList<int> upper;
    for (int layer = static_cast<int>(std::ssize(m_map.layers)) - 1; layer > 0; --layer)
        if (canPaint(m_map, layer))
            upper.append(layer);
    const auto top = std::ranges::find_if(upper, [&](int layer) { return hasTilesIn(m_map, layer, tiles); });
    m_isOnWhatStands = top != upper.end();
    if (!m_isOnWhatStands)
        return take({0});
    std::iter_swap(upper.begin(), top);
    take(upper);
}

bool LayerChoice::isTerrainSeeThrough() const
{
    const std::optional<TerrainInUse> found = findTerrain(m_map, m_toolbox.settings().terrain);
    return found && std::ranges::any_of(found->terrain.pieces, [&](const Terrain::Piece& piece) {
               return isSeeThrough(m_workbench.renderer().tileImage(*m_workbench.document().world(), m_map,
                                                                    found->first + piece.tile));
           });
}

void LayerChoice::suitBrush()
{
    const ToolSettings& settings = m_toolbox.settings();
    m_suited = {settings.tool, settings.terrain};
    m_isOnWhatStands = m_isOnWhatStands && !paintsWithStamp(settings.tool) && settings.tool != Tool::Terrain;
    if (m_isByHand)
        return;
    const int grounds = groundLayerCount(m_map);
    const auto groundOfRank = [grounds](int rank) { return std::max(0, std::min(rank, grounds - 1)); };
    if (settings.tool == Tool::Terrain) {
        take({groundOfRank(isTerrainSeeThrough() ? 1 : 0)});
    } else if (paintsWithStamp(settings.tool) && !settings.stamp.isEmpty()) {
        const Stamp::Plane& plane = settings.stamp.planes.front();
        take({plane.isOverlay ? grounds + plane.rank : groundOfRank(plane.rank)});
    }
}

Stamp LayerChoice::brush() const
{
    const ToolSettings& settings = m_toolbox.settings();
    const bool splits =
        !m_isByHand && !settings.random && current() > 0 && canPaint(m_map, groundLayerCount(m_map));
    return splits ? withTopLifted(settings.stamp) : settings.stamp;
}

} // namespace ws
