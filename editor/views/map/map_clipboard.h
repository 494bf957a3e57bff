#pragma once

#include <QPoint>

/// Editing commands for a map: on its selected tiles if it has any, or else on its selected objects.
namespace ws {

class MapCanvas;

void copyFromMap(const MapCanvas& canvas);
void cutFromMap(MapCanvas& canvas);
void deleteFromMap(MapCanvas& canvas);
void selectAllOnMap(MapCanvas& canvas);
/// Tiles become the brush; objects go on `tile`.
void pasteOnMap(MapCanvas& canvas, QPoint tile);
/// Puts tiles where they were copied from, on this map or another.
void pasteInPlace(MapCanvas& canvas);
/// Makes the selected tiles the whole map.
void cropToSelection(MapCanvas& canvas);

} // namespace ws
