#include "editor/authoring/ship/runtime.h"

#include "core/files/folder_source.h"
#include "editor/authoring/ship/linux_runtime.h"

namespace ws {

std::vector<RuntimeTemplate> runtimes()
{
    return {{u"linux"_s, Tr::tr("Linux"), u"play"_s, assembleForLinux}};
}

QByteArray filledTemplate(const QString& platform, const QString& file, const QMap<QString, QString>& values)
{
    // In one pass, so that a game's name cannot bring in a key of its own.
    const QStringList parts =
        QString::fromUtf8(readFile(u":/runtimes/%1/%2"_s.arg(platform, file)).valueOr({})).split(u'@');
    QString text = parts.first();
    for (qsizetype index = 1; index < parts.size(); ++index) {
        const bool isKey = index + 1 < parts.size() && values.contains(parts[index]);
        text += isKey ? values[parts[index]] + parts[index + 1] : u'@' + parts[index];
        index += int(isKey);
    }
    return text.toUtf8();
}

} // namespace ws
