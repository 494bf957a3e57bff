#include "core/tiles/layer_file.h"

#include "core/files/file_source.h"
#include "core/tiles/csv_layer.h"
#include "core/tiles/image_file.h"

#include <algorithm>

namespace ws {
namespace {

constexpr int indexCount = 256;

Result<LayerFile> decodeImageLayer(const QString& path, const QByteArray& bytes, bool isLowest)
{
    Result<QImage> image = decodeImage(path, bytes);
    if (!image)
        return image.failure();
    if (image->depth() > 8)
        return Failure{Tr::tr("an image that is a layer must have a palette of at most 256 colours")};
    if (image->depth() < 8)
        image->convertTo(QImage::Format_Indexed8);

    LayerFile layer{TileLayer(image->size()),
                    {.type = layerTypeOf(path), .palette = image->colorTable(), .zeroIsEmpty = !isLowest}};
    std::vector<Cell> row(image->width());
    for (int y = 0; y < image->height(); ++y) {
        const uchar* indices = image->constScanLine(y);
        std::transform(indices, indices + row.size(), row.begin(),
                       [isLowest](Cell index) { return index == 0 && !isLowest ? emptyCell : index; });
        layer.cells.writeRow({0, y}, row);
    }
    return layer;
}

Result<QByteArray> encodeImageLayer(const LayerFile& layer)
{
    QImage image(layer.cells.size(), QImage::Format_Indexed8);
    QList<QRgb> palette = layer.form.palette;
    for (auto index = static_cast<int>(palette.size()); index < indexCount; ++index)
        palette.append(qRgb(index, index, index));
    image.setColorTable(palette);

    std::vector<Cell> row(image.width());
    for (int y = 0; y < image.height(); ++y) {
        layer.cells.readRow({0, y}, row);
        if (!std::all_of(row.begin(), row.end(), [&](Cell cell) { return canHold(layer.form, cell); }))
            return Failure{Tr::tr("an image cannot hold this layer's tiles; it has to be saved as CSV")};
        std::transform(row.begin(), row.end(), image.scanLine(y),
                       [](Cell cell) { return static_cast<uchar>(cell == emptyCell ? 0 : cell); });
    }
    return encodeImage(layer.form.type == LayerForm::Type::Pcx ? u".pcx"_s : u".png"_s, image);
}

} // namespace

LayerForm::Type layerTypeOf(const QString& path)
{
    if (hasExtension(path, u".pcx"))
        return LayerForm::Type::Pcx;
    return hasExtension(path, u".png") ? LayerForm::Type::Png : LayerForm::Type::Csv;
}

Result<LayerFile> decodeLayer(const QString& path, const QByteArray& bytes, bool isLowest)
{
    const LayerForm::Type type = layerTypeOf(path);
    Result<LayerFile> layer =
        type == LayerForm::Type::Csv ? decodeCsvLayer(bytes) : decodeImageLayer(path, bytes, isLowest);
    if (layer)
        layer->form.original =
            std::make_shared<LayerForm::Original>(LayerForm::Original{type, layer->cells, bytes});
    return layer;
}

bool canHold(const LayerForm& form, Cell cell)
{
    if (form.type == LayerForm::Type::Csv)
        return true;
    if (cell == emptyCell)
        return form.zeroIsEmpty;
    return cell < indexCount && (cell != 0 || !form.zeroIsEmpty);
}

Result<QByteArray> encodeLayer(const LayerFile& layer)
{
    const auto& original = layer.form.original;
    if (original && original->type == layer.form.type && original->cells == layer.cells)
        return original->bytes;
    if (layer.form.type == LayerForm::Type::Csv)
        return encodeCsvLayer(layer);
    return encodeImageLayer(layer);
}

} // namespace ws
