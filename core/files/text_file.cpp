#include "core/files/text_file.h"

#include "core/files/limits.h"

namespace ws {
namespace {

int lineOfFirst(const QString& text, QChar character)
{
    return static_cast<int>(splitLines(QStringView(text).left(text.indexOf(character) + 1)).size());
}

} // namespace

Result<TextFile> decodeText(const QByteArray& bytes)
{
    if (bytes.size() > limits::textBytes)
        return Failure{
            Tr::tr("the file is larger than the limit of %1 MB for text").arg(limits::textBytes >> 20), 1};
    TextFile file{.byteOrderMark = QStringConverter::encodingForData(bytes)};
    QStringDecoder decoder(file.byteOrderMark.value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    file.text = decoder(bytes);
    if (file.text.contains(QChar::Null)) {
        return Failure{
            Tr::tr("the file is not UTF-8 text: it holds zero bytes, as UTF-16 without a byte order "
                   "mark does; save it as UTF-8"),
            lineOfFirst(file.text, QChar::Null)};
    }
    if (decoder.hasError()) {
        return Failure{Tr::tr("the file's encoding is not UTF-8; save it as UTF-8"),
                       qMax(1, lineOfFirst(file.text, QChar::ReplacementCharacter))};
    }
    if (file.text.size() > limits::lines &&
        qMax(file.text.count(u'\n'), file.text.count(u'\r')) > limits::lines)
        return Failure{Tr::tr("the file has more than the limit of %1 lines").arg(limits::lines), 1};
    return file;
}

QByteArray encodeText(const TextFile& file)
{
    if (!file.byteOrderMark)
        return file.text.toUtf8();
    return QStringEncoder(*file.byteOrderMark, QStringConverter::Flag::WriteBom)(file.text);
}

QList<QStringView> splitLines(QStringView text)
{
    QList<QStringView> lines;
    lines.reserve(text.count(u'\n') + 1);
    const char16_t* start = text.utf16();
    const char16_t* const end = start + text.size();
    while (start != end) {
        const char16_t* stop = start;
        while (stop != end && *stop != '\n' && *stop != '\r')
            ++stop;
        lines.append(QStringView(start, stop));
        if (stop == end)
            break;
        start = stop + (*stop == '\r' && stop + 1 != end && stop[1] == '\n' ? 2 : 1);
    }
    return lines;
}

} // namespace ws
