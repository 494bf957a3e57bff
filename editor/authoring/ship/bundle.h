#pragma once

#include "core/files/progress.h"
#include "core/files/result.h"

#include <QMap>

namespace ws {

/// Every standalone game has this file, by which an earlier export is known.
inline const QString bundleMarker = u"runtime/worldsheet-game.txt"_s;

struct BundleFile {
    QByteArray bytes;
    QString source; ///< A file to copy, in place of `bytes`.
    bool isProgram = false;
};

/// The files of a standalone game, by their paths within it.
using Bundle = QMap<QString, BundleFile>;

/// As a folder, or as an archive of that folder if `path` ends in .tar.gz. The result is whole or absent.
/// A folder that is there already must be empty or an earlier export, in which only the export's own files
/// are replaced.
Status writeBundle(const Bundle& bundle, const QString& path, const Progress& progress = {});
/// Whether writeBundle() would refuse the path, which can be asked before the work is done.
Status checkBundlePath(const QString& path);

} // namespace ws
