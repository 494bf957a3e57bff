#pragma once

#include "core/world/schema.h"

#include <QImage>
#include <optional>

class QWidget;

namespace ws {

class Workbench;
class World;

/// The world's files that suit `type`: Sprite, Image, Sound or Script.
QStringList filesOfType(const World& world, ValueType type);
/// The image, or the "TILESET N", that `property` of `owner` would mean by `value`. Null if there is none.
QImage pictureNamed(const World& world, const Id& owner, const QString& property, const QString& value);

/// A dialog of those files, images as thumbnails, which can also bring in a file from outside. For a Sprite
/// it offers the tiles of each tileset too. It opens at `current`. Returns the value for the sheet of
/// `owner`.
std::optional<QString> chooseFile(Workbench& workbench, ValueType type, const Id& owner,
                                  const QString& current, QWidget* parent);

} // namespace ws
