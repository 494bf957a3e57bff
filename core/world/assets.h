#pragma once

#include "core/files/file_source.h"
#include "core/tiles/layer_file.h"

#include <QHash>
#include <QImage>
#include <memory>

namespace ws {

/// A world's decoded images and layers, read when they are first wanted. For one thread.
class Assets {
public:
    explicit Assets(std::shared_ptr<const FileSource> files);

    /// As decodeImage() gives it. Its cacheKey() changes when the picture does.
    Result<QImage> image(const QString& path) const;
    Result<std::shared_ptr<const LayerFile>> layer(const QString& path, bool isLowest) const;

    /// For the editor: shows an edit without encoding and decoding it. Whoever holds the layer sees it.
    void setLayer(const QString& path, const LayerFile& layer);
    void setImage(const QString& path, const QImage& image);
    void forget(const QString& path);

private:
    /// A path, and whether its index 0 is empty: one image can be read both ways.
    using LayerKey = std::pair<QString, bool>;

    std::shared_ptr<const FileSource> m_files;
    mutable QHash<QString, Result<QImage>> m_images;
    mutable QHash<LayerKey, Result<std::shared_ptr<LayerFile>>> m_layers;
};

} // namespace ws
