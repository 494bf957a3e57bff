#pragma once

#include "core/files/result.h"

#include <QImage>

/// ZSoft's PCX, for which Qt has no plugin.
namespace ws {

/// The size that the header states, if the bytes start like a PCX file.
std::optional<QSize> pcxSize(const QByteArray& bytes);
/// For bytes that have a pcxSize(). A picture with a palette comes as Format_Indexed8.
Result<QImage> decodePcx(const QByteArray& bytes);
/// With a palette if the image has one; else as 24 bits, or 32 if it has alpha.
QByteArray encodePcx(const QImage& image);

} // namespace ws
