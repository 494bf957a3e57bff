#pragma once

#include "core/world/world.h"

#include <QMap>

namespace ws {

/// What an importer would add to a world. Its paths and ids are ones that the world does not have.
struct Imported {
    QMap<QString, QByteArray> files;
    QStringList warnings;
    Id firstPlace;
};

} // namespace ws
