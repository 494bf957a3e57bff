#pragma once

#include "core/files/result.h"

#include <QStringConverter>

namespace ws {

/// A file's text with its line ends as they were, and how to turn it back into the same bytes.
struct TextFile {
    QString text;
    std::optional<QStringConverter::Encoding> byteOrderMark;
};

Result<TextFile> decodeText(const QByteArray& bytes);
QByteArray encodeText(const TextFile& file);

/// Split at LF, CRLF or CR. The views point into `text`; a final line end adds no line.
QList<QStringView> splitLines(QStringView text);

} // namespace ws
