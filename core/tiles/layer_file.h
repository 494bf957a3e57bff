#pragma once

#include "core/files/result.h"
#include "core/tiles/tile_layer.h"

#include <QRgb>

namespace ws {

/// How a layer's file was written, so that it can be saved the same way.
struct LayerForm {
    enum class Type { Csv, Pcx, Png };
    Type type = Type::Csv;
    char separator = ',';
    QByteArray lineEnd = "\n";
    QList<QRgb> palette;
    bool zeroIsEmpty = false; ///< In an image that is not a map's lowest layer.
};

struct LayerFile {
    TileLayer cells;
    LayerForm form;
};

Result<LayerFile> decodeLayer(const QString& path, const QByteArray& bytes, bool isLowest);
/// An image holds only unflipped tiles up to 255, and has either no tile 0 or no empty cell.
bool canHold(const LayerForm& form, Cell cell);
Result<QByteArray> encodeLayer(const LayerFile& layer);

} // namespace ws
