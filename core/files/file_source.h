#pragma once

#include "core/files/result.h"

#include <QByteArray>

namespace ws {

/// The files of a world, by relative paths with `/`. Reading is safe from several threads at once.
class FileSource {
public:
    virtual ~FileSource() = default;

    /// Sorted, without hidden files.
    virtual QStringList list() const = 0;
    virtual bool exists(const QString& path) const = 0;
    virtual Result<QByteArray> read(const QString& path) const = 0;
    /// As read(), for a path that list() has only just given, which may spare checking it again.
    virtual Result<QByteArray> readListed(const QString& path) const { return read(path); }
};

/// `extension` includes its dot; letter case does not matter.
bool hasExtension(QStringView path, QStringView extension);
/// "a/b" for "a/b/c.oi", and nothing for "c.oi".
QString folderOf(const QString& path);
/// Whether `path` is relative, with `/` alone between its parts and none of them empty or hidden.
bool isWorldPath(QStringView path);

} // namespace ws
