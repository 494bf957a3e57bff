#include "core/files/file_source.h"

namespace ws {

bool hasExtension(QStringView path, QStringView extension)
{
    return path.endsWith(extension, Qt::CaseInsensitive);
}

QString folderOf(const QString& path)
{
    return path.left(qMax(qsizetype(0), path.lastIndexOf(u'/')));
}

bool isWorldPath(QStringView path)
{
    const bool startsWithDrive = path.size() > 1 && path[1] == u':';
    return !path.isEmpty() && !startsWithDrive && !path.startsWith(u'/') && !path.startsWith(u'.') &&
           !path.endsWith(u'/') && !path.contains(u"//") && !path.contains(u"/.") && !path.contains(u'\\') &&
           !path.contains(QChar::Null);
}

} // namespace ws
