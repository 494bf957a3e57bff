#pragma once

#include "core/files/result.h"

#include <QImage>

namespace ws {

/// PCX or anything that Qt reads, as it is stored: an indexed image keeps its indices and palette.
Result<QImage> decodeImage(const QString& path, const QByteArray& bytes);
/// In the format that the path's extension names.
Result<QByteArray> encodeImage(const QString& path, const QImage& image);
/// Ready to draw over something else: in a PCX, magenta and index 0 become transparent.
QImage withTransparency(const QString& path, const QImage& image);
/// The image with every pixel of that colour made transparent.
QImage withColorKey(const QImage& image, QRgb key);

} // namespace ws
