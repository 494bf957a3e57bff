#pragma once

#include "core/tiles/layer_file.h"

namespace ws {

Result<LayerFile> decodeCsvLayer(const QByteArray& bytes);
QByteArray encodeCsvLayer(const LayerFile& layer);

} // namespace ws
