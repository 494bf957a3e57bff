#pragma once

#include "core/files/folder_source.h"
#include "editor/document/file_content.h"

#include <QHash>
#include <QMap>
#include <mutex>

namespace ws {

using FileContents = QMap<QString, FileContent>;

/// The world's folder as the editor last saw it. What has been read is kept, so that another program's
/// change can be told, undone or survived.
class SavedFiles : public FileSource {
public:
    explicit SavedFiles(const QString& folder);

    QStringList list() const override;
    bool exists(const QString& path) const override;
    Result<QByteArray> read(const QString& path) const override;
    Result<QByteArray> readListed(const QString& path) const override;

    const QString& folder() const { return m_folder; }
    /// The folder as it is now.
    const FolderSource& disk() const { return m_disk; }
    FileContent onDisk(const QString& path) const;

    FileContent content(const QString& path) const;
    /// Whether it is listed, but nobody has asked for its bytes yet.
    bool isUnread(const QString& path) const;
    void set(const QString& path, const FileContent& content);
    /// Goes up with each set().
    int revision() const { return m_revision; }

private:
    struct Entry {
        QByteArray bytes;
        bool isRead = false;
    };
    Result<QByteArray> fetch(const QString& path, bool justListed) const;

    QString m_folder;
    FolderSource m_disk;
    std::atomic<int> m_revision = 0;
    mutable std::mutex m_mutex;
    mutable std::optional<QStringList> m_sortedPaths;
    mutable QHash<QString, Entry> m_entries;
    mutable QHash<QString, Failure> m_failures;
};

} // namespace ws
