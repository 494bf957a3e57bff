#pragma once

#include <QtGlobal>

namespace ws {

/// A tile's number with Tiled's three flip bits on top, as a CSV layer holds it.
using Cell = quint32;

constexpr Cell emptyCell = 0xFFFFFFFF;
constexpr Cell flipHorizontal = 0x80000000;
constexpr Cell flipVertical = 0x40000000;
constexpr Cell flipDiagonal = 0x20000000;
constexpr Cell flipBits = flipHorizontal | flipVertical | flipDiagonal;

/// Of a cell that is not empty.
constexpr int tileNumber(Cell cell)
{
    return static_cast<int>(cell & ~flipBits);
}

} // namespace ws
