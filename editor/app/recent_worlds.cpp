#include "editor/app/recent_worlds.h"

#include "core/files/text.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace ws {
namespace {

const QString recentSetting = u"worlds/recent"_s;
const QString worldsFolderSetting = u"worlds/folder"_s;

} // namespace

QStringList recentWorlds()
{
    QStringList folders = QSettings().value(recentSetting).toStringList();
    folders.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    return folders;
}

void rememberWorld(const QString& folder)
{
    QSettings settings;
    QStringList folders = QStringList{folder} + settings.value(recentSetting).toStringList();
    folders.removeDuplicates();
    settings.setValue(recentSetting, folders.mid(0, 10));
}

QString defaultWorldsFolder()
{
    for (const QString& folder : {QSettings().value(worldsFolderSetting).toString(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

void setDefaultWorldsFolder(const QString& folder)
{
    QSettings().setValue(worldsFolderSetting, folder);
}

} // namespace ws
