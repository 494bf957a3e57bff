#pragma once

#include "editor/document/edit.h"

/// Changes to a tileset's size and numbers, none of which changes how any map looks.
namespace ws {

/// Makes the image hold at least that many columns and rows of tiles.
Status growTileset(Edit& edit, const Tileset& tileset, QSize grid);
/// Gives a number to every tile of the image. If that changes the numbers of others, everything that uses
/// them follows: all maps, the tileset's own sheet, the pictures of objects, and `tile` in rules.
void numberAllTiles(Edit& edit, const Tileset& tileset);
/// The column and row of the blank tile after the last that is drawn. The image grows if it has none.
Result<QPoint> freeTilePlace(Edit& edit, const Tileset& tileset);
/// Takes the tileset that starts at `first` off the map, with its tiles.
void dropTileset(Edit& edit, const Id& map, int first);

} // namespace ws
