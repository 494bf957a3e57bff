#include "core/world/assets.h"

#include "core/tiles/image_file.h"

namespace ws {
namespace {

Result<std::shared_ptr<LayerFile>> sharedLayer(const QString& path, const Result<QByteArray>& bytes,
                                               bool isLowest)
{
    if (!bytes)
        return bytes.failure();
    Result<LayerFile> layer = decodeLayer(path, *bytes, isLowest);
    if (!layer)
        return layer.failure();
    return std::make_shared<LayerFile>(std::move(*layer));
}

} // namespace

Assets::Assets(std::shared_ptr<const FileSource> files) : m_files(std::move(files)) {}

Result<QImage> Assets::image(const QString& path) const
{
    auto found = m_images.find(path);
    if (found == m_images.end()) {
        const Result<QByteArray> bytes = m_files->read(path);
        found = m_images.insert(path, bytes ? decodeImage(path, *bytes) : bytes.failure());
    }
    return *found;
}

Result<std::shared_ptr<const LayerFile>> Assets::layer(const QString& path, bool isLowest) const
{
    const LayerKey key(path, !isLowest && layerTypeOf(path) != LayerForm::Type::Csv);
    auto found = m_layers.find(key);
    if (found == m_layers.end())
        found = m_layers.insert(key, sharedLayer(path, m_files->read(path), isLowest));
    if (!*found)
        return found->failure();
    return std::shared_ptr<const LayerFile>(**found);
}

void Assets::setLayer(const QString& path, const LayerFile& layer)
{
    const bool zeroIsEmpty = layer.form.zeroIsEmpty && layerTypeOf(path) != LayerForm::Type::Csv;
    const auto held = m_layers.find({path, zeroIsEmpty});
    if (held != m_layers.end() && *held)
        ***held = layer;
    else
        m_layers.insert({path, zeroIsEmpty}, std::make_shared<LayerFile>(layer));

    const auto otherReading = m_layers.find({path, !zeroIsEmpty});
    if (otherReading == m_layers.end())
        return;
    // Reading the image again for every dab is worth it only while some map shows it the other way.
    if (!*otherReading || (*otherReading)->use_count() == 1)
        m_layers.erase(otherReading);
    else if (const auto reread = sharedLayer(path, encodeLayer(layer), zeroIsEmpty))
        ***otherReading = **reread;
}

void Assets::setImage(const QString& path, const QImage& image)
{
    m_images.insert(path, image);
}

void Assets::forget(const QString& path)
{
    m_images.remove(path);
    m_layers.remove({path, false});
    m_layers.remove({path, true});
}

} // namespace ws
