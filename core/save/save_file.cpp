#include "core/files/folder_source.h"
#include "core/files/limits.h"
#include "core/files/text_file.h"
#include "core/save/save.h"
#include "core/sheet/layout.h"

#include <QUrl>
#include <algorithm>

// The part of save.h that knows the file's text.
namespace ws {
namespace {

// A save that starts with the one and lacks the other was cut short. One written by hand needs neither.
constexpr QStringView firstLine = u"# Worldsheet save";
constexpr QStringView lastLine = u"# End of save";
constexpr QStringView quotedPrefix = u"ws.quoted.";

bool isSavedId(const QString& id)
{
    bool isCounted = true;
    if (id.contains(u'~'))
        id.section(u'~', 1).toULongLong(&isCounted);
    return isCounted && isValidId(id.section(u'~', 0, 0));
}

bool isPlainText(const QString& text)
{
    return text.trimmed().size() == text.size() &&
           std::ranges::all_of(text, [](QChar c) { return c.isPrint(); });
}

QString percentEncoded(const QString& text)
{
    QString encoded;
    // Lower case, since a name is folded when it is read.
    for (const char byte : text.toUtf8()) {
        const bool isKept = (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
        encoded +=
            isKept ? QString(QLatin1Char(byte)) : u'%' + QString::fromLatin1(QByteArray(1, byte).toHex());
    }
    return encoded;
}

void appendProperty(QString& text, const QString& name, const QString& value)
{
    const bool isPlainName = !name.isEmpty() && isPlainText(name) && !name.contains(u':') &&
                             !name.startsWith(u'#') && name != u"patch"_s && name != u"id"_s &&
                             !name.startsWith(quotedPrefix);
    if (isPlainName && isPlainText(value))
        text += name + (value.isEmpty() ? u":"_s : u": "_s) + value + u'\n';
    else
        text += quotedPrefix.toString() + percentEncoded(name) + u": "_s +
                QString::fromLatin1(QUrl::toPercentEncoding(value)) + u'\n';
}

void appendEntry(QString& text, const Id& id, const QMap<QString, QString>& values)
{
    text += u"\nid: "_s + id + u'\n';
    for (auto value = values.cbegin(); value != values.cend(); ++value)
        appendProperty(text, value.key(), *value);
}

Failure damage(const QString& path, int line, const QString& what)
{
    return {Diagnostic{Severity::Error, {path, qMax(1, line)}, what}.toString(), line};
}

} // namespace

QByteArray encodeSave(const SaveData& save)
{
    QString text = firstLine.toString() + u'\n';
    // First, so that a newer format can be told before anything else is read.
    if (save.contains(gameId))
        appendEntry(text, gameId, save[gameId]);
    for (auto entry = save.cbegin(); entry != save.cend(); ++entry) {
        if (entry.key() != gameId)
            appendEntry(text, entry.key(), *entry);
    }
    return QString(text + u'\n' + lastLine.toString() + u'\n').toUtf8();
}

Result<SaveData> decodeSave(const QString& path, const QByteArray& bytes)
{
    const Result<TextFile> file = decodeText(bytes);
    if (!file)
        return damage(path, file.failure().line, Tr::tr("the save is damaged: %1").arg(file.error()));
    const FileLayout layout = scanSheets(file->text);

    if (layout.linePastLimit > 0)
        return damage(path, layout.linePastLimit,
                      Tr::tr("the save has more than the limit of %1 objects").arg(limits::objects));

    SaveData save;
    for (const SheetLayout& sheet : layout.sheets) {
        const PropertyLayout& header = sheet.properties.front();
        if (header.name != u"id"_s || !isSavedId(header.value))
            return damage(path, header.line, Tr::tr("the save is damaged: an object's id should stand here"));
        auto& entry = save[fold(header.value)];
        for (auto property = sheet.properties.begin() + 1; property != sheet.properties.end(); ++property) {
            const auto decoded = [](const QString& text) { return QUrl::fromPercentEncoding(text.toUtf8()); };
            if (property->name.startsWith(quotedPrefix))
                entry.insert(decoded(property->name.sliced(quotedPrefix.size())), decoded(property->value));
            else
                entry.insert(property->name, property->value);
            const bool isFormat = fold(header.value) == gameId &&
                                  (property->name == savedFormatName || property->name == u"format"_s);
            if (isFormat && property->value.toDouble() > formatVersion)
                return damage(
                    path, property->line,
                    Tr::tr("the save is of format %1, and needs a newer Worldsheet").arg(property->value));
        }
    }
    if (!layout.strayLines.empty())
        return damage(path, layout.strayLines.front(),
                      Tr::tr("the save is damaged: this line has no name and colon"));
    if (save.isEmpty())
        return damage(path, 1, Tr::tr("the save is damaged: it holds nothing"));
    if (QStringView(file->text).trimmed().startsWith(firstLine) && !file->text.contains(lastLine))
        return damage(path, static_cast<int>(splitLines(file->text).size()),
                      Tr::tr("the save is damaged: it was cut short"));
    return save;
}

Result<FittedSave> loadSave(const std::shared_ptr<const World>& world, const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return damage(path, 1, bytes.error());
    const Result<SaveData> save = decodeSave(path, *bytes);
    if (!save)
        return save.failure();
    Result<FittedSave> fitted = fitSave(world, *save);
    if (!fitted)
        return damage(path, 1, fitted.error());
    return fitted;
}

} // namespace ws
