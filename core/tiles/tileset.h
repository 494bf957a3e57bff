#pragma once

#include "core/files/text.h"

#include <QColor>
#include <QHash>
#include <QRect>

namespace ws {

/// A set of tile numbers, written "3, 5-9".
class TileRanges {
public:
    /// Nothing if the text is not such a list.
    static std::optional<TileRanges> parse(QStringView text);
    QString toString() const;
    bool contains(int tile) const;
    void set(int tile, bool included);

private:
    QList<std::pair<int, int>> m_ranges;
};

struct AnimationFrame {
    int tile = 0;
    int milliseconds = 0;
    bool operator==(const AnimationFrame&) const = default;
};

/// `terrain.NAME: corner MASK=TILE, …`. A mask may repeat, for variations.
/// Corner bits are NW 1, NE 2, SE 4, SW 8; blob bits are N 1, NE 2, E 4 and so on clockwise.
struct Terrain {
    enum class Type { Corner, Blob };
    struct Piece {
        int mask = 0;
        int tile = 0;
    };
    QString name;
    Type type = Type::Corner;
    QList<Piece> pieces;
};

/// "TILE MILLISECONDS, …".
std::optional<QList<AnimationFrame>> parseAnimation(QStringView text);
QString writeAnimation(const QList<AnimationFrame>& frames);
std::optional<Terrain> parseTerrain(const QString& name, QStringView text);
QString writeTerrain(const Terrain& terrain);

/// "TILESET N", by which an `img` names one tile.
struct TileName {
    QString tileset;
    int tile = 0;
};
std::optional<TileName> parseTileName(QStringView text);

/// Tile numbers here count from the tileset's own 0.
struct Tileset {
    Id sheet;          ///< Empty for an image that no tileset sheet describes.
    QString imagePath; ///< Empty if the image is missing.
    int tileSize = 16;
    int columns = 0; ///< 0 stands for the image's width in tiles.
    int margin = 0;
    int spacing = 0;
    QColor colorKey;
    TileRanges solid;
    QHash<int, QList<AnimationFrame>> animations;
    QList<Terrain> terrains;

    /// How many whole tiles an image of that size has, across and down.
    QSize gridOf(QSize imageSize) const;
    /// Where a tile is in the image; empty if it is not.
    QRect sourceOf(int tile, QSize imageSize) const;
    int frameAt(int tile, qint64 milliseconds) const;
};

} // namespace ws
