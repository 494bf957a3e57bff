#include "core/render/tile_atlas.h"

#include <algorithm>

namespace ws {
namespace {

constexpr size_t atlasPixelsKept = 8 << 20;

} // namespace

TileAtlas::TileAtlas(Pictures& pictures, int side, bool isLowest)
    : m_pictures(pictures), m_side(side), m_isLowest(isLowest)
{
}

void TileAtlas::prepare(const Assets& assets, const TileMap& map, qint64 milliseconds)
{
    const bool isFull = m_made.size() * m_side * m_side > atlasPixelsKept;
    if (isFull)
        m_made.clear();
    if (isFull || milliseconds != m_milliseconds)
        m_recent.fill({});
    m_assets = &assets;
    m_map = &map;
    m_milliseconds = milliseconds;
}

TileAtlas::Square TileAtlas::find(Cell cell)
{
    const TileMap::TilesetUse* use = cell == emptyCell ? nullptr : m_map->tilesetFor(tileNumber(cell));
    if (use == nullptr)
        return {};
    const bool isAnimated = use->tileset.animations.contains(tileNumber(cell) - use->first);
    const Cell shown = frameOf(*m_map, cell, m_milliseconds);
    const bool isMissing =
        m_pictures.picture(*m_assets, use->tileset.imagePath, m_isLowest, use->tileset.colorKey).isNull();
    if (m_map->tilesetFor(tileNumber(shown)) != use)
        return {.isAnimated = isAnimated};
    const Cell key = isMissing ? emptyCell : shown;
    auto made = m_made.find(key);
    if (made == m_made.end()) {
        const QImage tile = m_pictures.tile(*m_assets, use->tileset, shown - use->first, m_isLowest);
        if (tile.isNull())
            return {.isAnimated = isAnimated};
        const QImage image = resizedImage(tile, {m_side, m_side});
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), m_side * m_side);
        const auto [faintest, strongest] = std::minmax_element(pixels.begin(), pixels.end());
        const Square square{qAlpha(*strongest) == 0 ? nullptr : pixels.data(), qAlpha(*faintest) == 255};
        made = m_made.emplace(key, Made{image, square}).first;
    }
    return {made->second.square.pixels, made->second.square.isOpaque, isAnimated};
}

Cell frameOf(const TileMap& map, Cell cell, qint64 milliseconds)
{
    const TileMap::TilesetUse* use = cell == emptyCell ? nullptr : map.tilesetFor(tileNumber(cell));
    if (use == nullptr)
        return cell;
    const int frame = use->first + use->tileset.frameAt(tileNumber(cell) - use->first, milliseconds);
    return (cell & flipBits) | (static_cast<Cell>(frame) & ~flipBits);
}

} // namespace ws
