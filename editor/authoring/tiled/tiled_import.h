#pragma once

#include "editor/authoring/create/imported.h"

namespace ws {

using ReadFile = std::function<Result<QByteArray>(const QString& path)>;

/// A Tiled map in TMX or JSON, with its tilesets and objects, as files that `into` could take. Without
/// `id`, the place is named after the file. Every file, the map too, comes through `read`.
Result<Imported> importTiled(const QString& file, const World& into, const QString& id, const ReadFile& read);

} // namespace ws
