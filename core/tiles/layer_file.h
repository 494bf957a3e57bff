#pragma once

#include "core/files/result.h"
#include "core/tiles/tile_layer.h"

#include <QRgb>
#include <QStringConverter>
#include <memory>

namespace ws {

/// How a layer's file was written, so that it can be saved the same way.
struct LayerForm {
    enum class Type { Csv, Pcx, Png };
    Type type = Type::Csv;
    char separator = ',';
    QByteArray lineEnd = "\n";
    QList<QRgb> palette;
    bool zeroIsEmpty = false; ///< In an image that is not a map's lowest layer.
    std::optional<QStringConverter::Encoding> byteOrderMark;
    bool blankIsEmpty = false; ///< Empty cells are written as nothing, not as -1.
    bool unsignedFlips = false;
    bool endsWithLineEnd = true;

    /// The file as it was read, which is what is written for as long as the cells are the same.
    struct Original {
        Type type = Type::Csv;
        TileLayer cells;
        QByteArray bytes;
    };
    std::shared_ptr<const Original> original;
};

struct LayerFile {
    TileLayer cells;
    LayerForm form;
    std::optional<Failure> doubt; ///< Something odd in the file, and how it was read. Worth a warning.
};

/// By the path's extension; anything but PCX and PNG is CSV.
LayerForm::Type layerTypeOf(const QString& path);
Result<LayerFile> decodeLayer(const QString& path, const QByteArray& bytes, bool isLowest);
/// An image holds only unflipped tiles up to 255, and has either no tile 0 or no empty cell.
bool canHold(const LayerForm& form, Cell cell);
Result<QByteArray> encodeLayer(const LayerFile& layer);

} // namespace ws
