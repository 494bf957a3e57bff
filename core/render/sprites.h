#pragma once

#include "core/render/pictures.h"
#include "core/state/state.h"

namespace ws {

/// A part of a picture.
struct Sprite {
    QImage picture; ///< Null if there is nothing to show.
    QRect part;
    bool isAnimated = false;
    bool isWholeFile = false;
};

/// What decides which part of its image an object shows.
struct Stance {
    int frame = 0;
    QString facing; ///< Empty for the object's own.
    qint64 milliseconds = 0;
};

/// Of one frame, in a character's image with that many columns. Empty if it cannot hold them.
QSize frameSizeIn(QSize sheet, qint64 frames);

/// Finds the pictures that objects name.
class Sprites {
public:
    explicit Sprites(Pictures& pictures) : m_pictures(pictures) {}

    /// The object's `img` for its state, facing and step.
    Sprite of(const State& state, const Id& id, const Stance& stance, int tileSize);
    /// A file name or "TILESET N", as `property` of the object would give it.
    Sprite named(const State& state, const Id& id, QStringView property, const QString& name,
                 qint64 milliseconds, int tileSize);
    /// Stands in for an object that has no image.
    Sprite marker(Kind kind, int tileSize);

    /// After a change to files, tilesets or the tile size.
    void clear() { m_sources.clear(); }

private:
    struct Source {
        QImage picture;
        std::optional<Tileset> tileset;
        int tile = 0;
        bool isPlaceholder = false;
    };
    Source load(const World& world, const Id& sheet, QStringView property, const QString& name, int tileSize);

    Pictures& m_pictures;
    /// By tile size, then by the folder of the sheet and the name.
    QHash<int, QHash<std::pair<QString, QString>, Source>> m_sources;
    QHash<std::pair<int, int>, QImage> m_markers;
};

QImage markerImage(Kind kind, int side);
/// The colour of a kind's markers and dots.
QColor colorOf(Kind kind);

} // namespace ws
