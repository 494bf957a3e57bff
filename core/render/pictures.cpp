#include "core/render/pictures.h"

#include "core/tiles/image_file.h"

#include <QPainter>

namespace ws {
namespace {

constexpr qsizetype resizedBytesKept = 24 << 20;

QImage storedImage(const Assets& assets, const QString& path)
{
    return path.isEmpty() ? QImage() : assets.image(path).valueOr({});
}

} // namespace

Pictures::Pictures() : m_resized(resizedBytesKept) {}

bool Pictures::dropChanged(const Assets& assets)
{
    return m_sources.removeIf([&](QHash<QString, Source>::iterator source) {
        return storedImage(assets, source.key()).cacheKey() != source->cacheKey;
    }) > 0;
}

QImage Pictures::picture(const Assets& assets, const QString& path, bool isLowest, const QColor& colorKey)
{
    Source& source = m_sources[path];
    for (const Variant& variant : source.variants) {
        if (variant.isLowest == isLowest && variant.colorKey == colorKey)
            return variant.picture;
    }
    const QImage stored = storedImage(assets, path);
    QImage ready = isLowest ? stored.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                            : withTransparency(path, stored);
    if (colorKey.isValid())
        ready = withColorKey(ready, colorKey.rgb());
    // A name such as hero@2x.png must not change its size.
    ready.setDevicePixelRatio(1);
    source.cacheKey = stored.cacheKey();
    source.variants.push_back({isLowest, colorKey, ready});
    return ready;
}

QImage Pictures::tile(const Assets& assets, const Tileset& tileset, Cell cell, bool isLowest)
{
    const QImage whole = picture(assets, tileset.imagePath, isLowest, tileset.colorKey);
    if (whole.isNull())
        return placeholder(16);
    const QRect source = tileset.sourceOf(tileNumber(cell), whole.size());
    return source.isEmpty() ? QImage() : flippedAs(whole.copy(source), cell);
}

QImage Pictures::resized(const QImage& picture, const QRect& part, QSize size)
{
    const ResizedKey key{picture.cacheKey(), part, size};
    if (const QImage* known = m_resized.object(key))
        return *known;
    const QImage image = resizedImage(picture.copy(part), size);
    m_resized.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

QImage flippedAs(const QImage& image, Cell cell)
{
    QTransform flip;
    if ((cell & flipDiagonal) != 0)
        flip = QTransform(0, 1, 1, 0, 0, 0);
    flip *= QTransform::fromScale((cell & flipHorizontal) != 0 ? -1 : 1, (cell & flipVertical) != 0 ? -1 : 1);
    return image.transformed(flip);
}

QImage resizedImage(const QImage& image, QSize size)
{
    const auto mode = size.width() < image.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
    return image.scaled(size, Qt::IgnoreAspectRatio, mode)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QImage placeholder(int side)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(QColor(40, 24, 48));
    const int half = side / 2;
    const QColor bright(230, 60, 200);
    QPainter painter(&image);
    painter.fillRect(0, 0, half, half, bright);
    painter.fillRect(half, half, side - half, side - half, bright);
    return image;
}

} // namespace ws
