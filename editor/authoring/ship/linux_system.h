#pragma once

#include "core/files/result.h"

#include <QMap>
#include <QVersionNumber>

/// What a Linux system can tell of its own files.
namespace ws {

/// The path of every library that these programs and plugins load, by the name under which they ask for
/// it. The C library is left out: it has to be that of the machine on which they run.
Result<QMap<QString, QString>> librariesOf(const QStringList& binaries);
/// The newest version of the C library that any of these files asks for.
QVersionNumber glibcNeededBy(const QStringList& binaries);

struct Notices {
    QMap<QString, QString> files; ///< The path of each licence notice, by a name for it.
    QStringList packages;         ///< "NAME VERSION" of the source of each.
    QStringList unknown;          ///< The names of files for which there is no notice.
};
/// From the Debian packages that own the files.
Notices noticesFor(const QStringList& paths);

} // namespace ws
