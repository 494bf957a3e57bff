#pragma once

#include "editor/document/saved_files.h"

namespace ws {

struct FileChange {
    FileContent before;
    FileContent after;
};
using FileChanges = QMap<QString, FileChange>;

/// The saved files with the unsaved changes over them. A copy is cheap, and may go to another thread.
class WorkingFiles : public FileSource {
public:
    explicit WorkingFiles(std::shared_ptr<SavedFiles> saved) : m_saved(std::move(saved)) {}

    QStringList list() const override;
    bool exists(const QString& path) const override;
    Result<QByteArray> read(const QString& path) const override;
    Result<QByteArray> readListed(const QString& path) const override;

    const std::shared_ptr<SavedFiles>& saved() const { return m_saved; }
    /// From what is saved to what the editor holds, for each file in which the two differ.
    const FileChanges& unsaved() const { return m_unsaved; }
    FileContent content(const QString& path) const;

    /// `change.before` is the present content, perhaps with its decoded form.
    void change(const QString& path, const FileChange& change);
    /// Notes what the folder holds now, and leaves content() as it is.
    void setSaved(const QString& path, const FileContent& saved);

private:
    void keepIfDifferent(const QString& path, const FileChange& change);

    std::shared_ptr<SavedFiles> m_saved;
    FileChanges m_unsaved;
};

} // namespace ws
