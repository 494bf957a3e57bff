#include "core/tiles/image_file.h"

#include "core/files/file_source.h"
#include "core/files/limits.h"
#include "core/tiles/pcx.h"

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>
#include <algorithm>

namespace ws {
namespace {

Status checkImageSize(QSize size)
{
    if (size.width() <= limits::imageSide && size.height() <= limits::imageSide)
        return {};
    return Failure{Tr::tr("the image is %1 by %2 pixels, past the image size limit of %3 by %3")
                       .arg(size.width())
                       .arg(size.height())
                       .arg(limits::imageSide)};
}

} // namespace

Result<QImage> decodeImage(const QString& path, const QByteArray& bytes)
{
    if (const std::optional<QSize> size = pcxSize(bytes)) {
        const Status fits = checkImageSize(*size);
        return fits ? decodePcx(bytes) : fits.failure();
    }
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    // An SVG can show any file on the machine.
    if (reader.format().startsWith("svg") || hasExtension(path, u".svg"))
        return Failure{Tr::tr("SVG images cannot be used; save the picture as PNG")};
    if (const Status fits = checkImageSize(reader.size()); !fits)
        return fits.failure();
    const QImage image = reader.read();
    if (image.isNull())
        return Failure{Tr::tr("the image cannot be read: %1").arg(reader.errorString())};
    return image;
}

Result<QByteArray> encodeImage(const QString& path, const QImage& image)
{
    if (image.isNull())
        return Failure{Tr::tr("an image cannot be empty")};
    if (hasExtension(path, u".pcx"))
        return encodePcx(image);
    QBuffer buffer;
    QImageWriter writer(&buffer, path.section(u'.', -1).toLower().toLatin1());
    if (!writer.write(image))
        return Failure{Tr::tr("the image cannot be written: %1").arg(writer.errorString())};
    return buffer.data();
}

QImage withColorKey(const QImage& image, QRgb key)
{
    QImage keyed = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    auto* pixels = reinterpret_cast<QRgb*>(keyed.bits());
    std::replace(pixels, pixels + keyed.width() * keyed.height(), key, QRgb(0));
    return keyed;
}

QImage withTransparency(const QString& path, const QImage& image)
{
    if (!hasExtension(path, u".pcx"))
        return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QImage keyed = image;
    if (keyed.colorCount() > 0)
        keyed.setColor(0, 0);
    return withColorKey(keyed, qRgb(255, 0, 255));
}

} // namespace ws
