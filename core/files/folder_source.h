#pragma once

#include "core/files/file_source.h"

#include <atomic>
#include <filesystem>

namespace ws {

/// A world's folder. Nothing outside it is ever read, whatever its links say.
class FolderSource : public FileSource {
public:
    explicit FolderSource(const QString& folder);

    QStringList list() const override;
    bool exists(const QString& path) const override;
    Result<QByteArray> read(const QString& path) const override;
    Result<QByteArray> readListed(const QString& path) const override;

    /// Whether `path`, which need not exist yet, stays in the folder once links are followed.
    bool staysInside(const QString& path) const;

private:
    std::filesystem::path m_root;
    mutable std::atomic<bool> m_hasListedLinks = false;
};

/// Any file that the user names, up to the size limit.
Result<QByteArray> readFile(const QString& path);

} // namespace ws
