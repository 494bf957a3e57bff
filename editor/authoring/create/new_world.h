#pragma once

#include "core/files/result.h"

#include <QMap>

namespace ws {

enum class WorldTemplate { Tiles, Text, Sample, Empty };

/// Makes a world in `folder`, which must be absent or empty. Without a name it takes the folder's.
Status createWorld(const QString& folder, WorldTemplate worldTemplate, const QString& name = {});
/// The files that createWorld() would write, by their paths within `folder`.
QMap<QString, QByteArray> newWorldFiles(const QString& folder, WorldTemplate worldTemplate,
                                        const QString& name = {});

} // namespace ws
