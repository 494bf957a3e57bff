#pragma once

#include "core/files/file_source.h"
#include "core/files/progress.h"

namespace ws {

/// What players need of a world: no saves, walkthroughs or hidden files, and no earlier exports.
QStringList shippedPaths(const FileSource& files);
/// A `.wsp` of the shipped files. The same files give the same bytes.
Result<QByteArray> encodePack(const FileSource& files, const Progress& progress = {});

/// The failure of an export that `progress` has stopped.
Failure exportCancelled();

} // namespace ws
