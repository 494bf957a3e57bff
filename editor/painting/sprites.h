#pragma once

#include "editor/document/edit.h"

namespace ws {

struct ImagePart {
    QString path;
    QRect area; ///< Empty for all of it.
};

/// Where the object's `img` is. If it has none, it is given a blank one of its own.
ImagePart ensurePicture(Edit& edit, const Id& id, int tileSize);

/// Of one frame, if the image is some character's sheet of them. Empty if it is not.
QSize frameSizeOf(const World& world, const QString& path);

/// The tileset that an `img` of the form "TILESET N" names, with N.
std::optional<std::pair<Tileset, int>> tileOfSprite(const World& world, const Id& id, const QString& property,
                                                    const QString& sprite, int tileSize);

} // namespace ws
