#pragma once

#include "editor/document/edit.h"

/// Changes to a map's layers, which are addressed by their index in TileMap::layers.
namespace ws {

constexpr QSize usualMapSize(40, 30);

/// A copy, which outlives the edits that end World::map()'s. Empty if `map` is not a map.
TileMap currentMap(const Document& document, const Id& map);
/// Its file's name, without the extension or the map's id in front.
QString layerTitle(const TileMap& map, int layer);
/// Fails, with the reason, unless the layer exists, shows and is unlocked.
Status canPaint(const TileMap& map, int layer);

/// Whether the layer's form can hold each of its cells.
bool fitsItsForm(const LayerFile& file);
/// Writes a layer to its own file if that `fits`, or else to a new CSV file that takes its place.
void storeLayer(Edit& edit, const Id& map, int layer, const LayerFile& file, bool fits);
/// Gives the map its own copy of each layer that another map uses too.
void unshareLayers(Edit& edit, const Id& map);

/// Puts `cells` in a new CSV file, on top of the layers on that side of the objects. Returns its index.
int addLayer(Edit& edit, const Id& map, const QString& title, bool isOverlay, const TileLayer& cells);
void removeLayer(Edit& edit, const Id& map, int layer);
void renameLayer(Edit& edit, const Id& map, int layer, const QString& title);
/// Afterwards it has the index `to`, which must be on the side of the objects that `isOverlay` says.
void moveLayer(Edit& edit, const Id& map, int layer, int to, bool isOverlay);

void setLayerHidden(Edit& edit, const Id& map, int layer, bool hidden);
void setLayerLocked(Edit& edit, const Id& map, int layer, bool locked);
void setLayerOpacity(Edit& edit, const Id& map, int layer, int percent);

} // namespace ws
