#include "core/render/layer_painter.h"

#include "core/render/chunk_raster.h"

#include <algorithm>
#include <numeric>

namespace ws {
namespace {

constexpr int largestSquare = 2048;
constexpr size_t atlasesKept = 8;
/// With more changed areas than this, their bounding box is dropped.
constexpr qsizetype mostSeparateAreas = 64;

bool drawsAlike(const TileMap::Layer& one, const TileMap::Layer& other)
{
    return one.isOverlay == other.isOverlay && one.hidden == other.hidden && one.opacity == other.opacity;
}

bool cutsAlike(const TileMap::TilesetUse& one, const TileMap::TilesetUse& other)
{
    const auto cut = [](const Tileset& set) {
        return std::tie(set.tileSize, set.columns, set.margin, set.spacing, set.colorKey, set.animations);
    };
    return one.first == other.first && cut(one.tileset) == cut(other.tileset);
}

TileLayer cellsInPlay(const State& state, const TileMap& map, size_t layer)
{
    TileLayer cells = map.layers[layer].file ? map.layers[layer].file->cells : TileLayer();
    if (layer == 0) {
        const QHash<QPoint, Cell> changed = state.changedCells(map.id);
        for (auto cell = changed.begin(); cell != changed.end(); ++cell)
            cells.set(cell.key() - map.origin, cell.value());
    }
    return cells;
}

Stratum stratumOf(const TileMap::Layer& layer)
{
    return layer.isOverlay ? Stratum::Overlay : Stratum::Ground;
}

} // namespace

LayerPainter::LayerPainter(Pictures& pictures, ChunkCache& chunks) : m_pictures(pictures), m_chunks(chunks) {}

bool LayerPainter::looksTheSame(const TileMap& map, const QList<qint64>& imageKeys) const
{
    return map.id == m_map.id && map.tileSize == m_map.tileSize && map.origin == m_map.origin &&
           imageKeys == m_imageKeys &&
           std::equal(map.layers.begin(), map.layers.end(), m_map.layers.begin(), m_map.layers.end(),
                      drawsAlike) &&
           std::equal(map.tilesets.begin(), map.tilesets.end(), m_map.tilesets.begin(), m_map.tilesets.end(),
                      cutsAlike);
}

void LayerPainter::follow(const State& state, const TileMap& map)
{
    QList<qint64> imageKeys;
    for (const TileMap::TilesetUse& use : map.tilesets)
        imageKeys.append(m_pictures.picture(state.world().assets(), use.tileset.imagePath).cacheKey());
    std::vector<TileLayer> cells;
    cells.reserve(map.layers.size());
    for (size_t layer = 0; layer < map.layers.size(); ++layer)
        cells.push_back(cellsInPlay(state, map, layer));

    if (looksTheSame(map, imageKeys)) {
        for (size_t layer = 0; layer < cells.size(); ++layer)
            dropChunks(stratumOf(map.layers[layer]), cells[layer].differences(m_cells[layer]));
    } else {
        for (const Stratum stratum : {Stratum::Ground, Stratum::Objects, Stratum::Overlay})
            m_chunks.drop(map.id, stratum);
        m_atlases.clear();
        m_imageKeys = imageKeys;
        m_map = map;
        for (TileMap::Layer& layer : m_map.layers)
            layer.file.reset();
    }
    m_cells = std::move(cells);
}

void LayerPainter::dropChunks(Stratum stratum, const QList<QRect>& cells)
{
    if (cells.isEmpty())
        return;
    QList<QRect> areas = cells;
    if (areas.size() > mostSeparateAreas)
        areas = {std::accumulate(cells.begin(), cells.end(), QRect(), std::bit_or())};
    m_chunks.drop(m_map.id, stratum, [&](const Chunk&, const QRect& tiles) {
        const QRect under = tiles.translated(-m_map.origin);
        return std::any_of(areas.cbegin(), areas.cend(),
                           [&](const QRect& area) { return area.intersects(under); });
    });
}

TileAtlas& LayerPainter::atlasFor(int side, bool isLowest)
{
    return m_atlases.try_emplace({side, isLowest}, m_pictures, side, isLowest).first->second;
}

bool LayerPainter::draw(QPainter& painter, const Assets& assets, Stratum stratum,
                        const Projection& projection, const QRect& visible, qint64 milliseconds)
{
    std::vector<size_t> layers;
    for (size_t layer = 0; layer < m_cells.size(); ++layer) {
        if (stratumOf(m_map.layers[layer]) == stratum && !m_map.layers[layer].hidden)
            layers.push_back(layer);
    }
    if (layers.empty())
        return false;
    if (m_atlases.size() > atlasesKept)
        m_atlases.clear();
    const int side = std::clamp(Projection::bounded(std::ceil(projection.tilePixels())), 1,
                                std::min(m_map.tileSize, largestSquare));
    const bool animates = projection.tilePixels() >= smallestDetailedTile;
    const qint64 time = animates ? milliseconds : 0;

    bool isAnimated = false;
    m_chunks.draw(&painter, m_map.id, stratum, projection, visible,
                  [&](Chunk& chunk, const QRect& pixels, bool isNew) {
                      const auto hasMoved = [&](const auto& shown) {
                          return frameOf(m_map, shown.first, time) != shown.second;
                      };
                      if (isNew || std::any_of(chunk.frames.begin(), chunk.frames.end(), hasMoved)) {
                          ChunkRaster raster(projection, pixels, side, animates);
                          for (const size_t layer : layers) {
                              TileAtlas& atlas = atlasFor(side, layer == 0 && stratum == Stratum::Ground);
                              atlas.prepare(assets, m_map, time);
                              raster.addLayer(m_cells[layer], atlas, m_map.layers[layer].opacity);
                          }
                          chunk = {raster.takeImage()};
                          for (const Cell cell : raster.animatedCells())
                              chunk.frames.emplace_back(cell, frameOf(m_map, cell, time));
                      }
                      isAnimated = isAnimated || !chunk.frames.empty();
                  });
    return isAnimated;
}

} // namespace ws
