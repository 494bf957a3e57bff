#include "editor/views/map/toolbox.h"

#include "editor/painting/tilesets.h"

namespace ws {

std::optional<TerrainInUse> findTerrain(const TileMap& map, const TerrainChoice& choice)
{
    for (const TileMap::TilesetUse& use : map.tilesets)
        for (const Terrain& terrain : use.tileset.terrains)
            if (terrain.name == choice.name && tilesetKey(use.tileset) == choice.tileset &&
                !terrain.pieces.isEmpty())
                return TerrainInUse{terrain, use.first};
    return std::nullopt;
}

bool paintsWithStamp(Tool tool)
{
    return tool == Tool::Stamp || tool == Tool::Fill || tool == Tool::Line || tool == Tool::Rectangle ||
           tool == Tool::Ellipse;
}

void Toolbox::setStamp(Stamp stamp)
{
    m_settings.stamp = std::move(stamp);
    if (!paintsWithStamp(m_settings.tool))
        m_settings.tool = Tool::Stamp;
    emit stampChanged();
    emit changed();
}

} // namespace ws
