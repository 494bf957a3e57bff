#pragma once

#include "core/render/pictures.h"
#include "core/world/tile_map.h"

#include <array>
#include <unordered_map>

namespace ws {

/// The tiles of one map as squares of pixels of one size, each made when a cell first asks for it.
class TileAtlas {
public:
    struct Square {
        const QRgb* pixels = nullptr; ///< Null if there is nothing to draw.
        bool isOpaque = false;
        bool isAnimated = false;
    };

    TileAtlas(Pictures& pictures, int side, bool isLowest);

    int side() const { return m_side; }
    /// Says what the cells mean and which frame they show, until it is next called. Squares that were
    /// given before are void.
    void prepare(const Assets& assets, const TileMap& map, qint64 milliseconds);

    Square squareOf(Cell cell)
    {
        Recent& recent = m_recent[(cell + (cell >> 29) * 97) % m_recent.size()];
        if (recent.cell != cell)
            recent = {cell, find(cell)};
        return recent.square;
    }

private:
    struct Recent {
        Cell cell = emptyCell;
        Square square;
    };
    struct Made {
        QImage image;
        Square square;
    };

    Square find(Cell cell);

    Pictures& m_pictures;
    int m_side;
    bool m_isLowest;
    const Assets* m_assets = nullptr;
    const TileMap* m_map = nullptr;
    qint64 m_milliseconds = 0;
    std::unordered_map<Cell, Made> m_made;
    /// Far away every pixel is another cell, and a hash table would be too slow.
    std::array<Recent, 2048> m_recent;
};

/// The cell that an animated one shows at that time; any other shows itself.
Cell frameOf(const TileMap& map, Cell cell, qint64 milliseconds);

} // namespace ws
