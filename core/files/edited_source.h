#pragma once

#include "core/files/file_source.h"

#include <QHash>
#include <memory>

namespace ws {

/// Files written or removed in memory, over another source if there is one. Copies are cheap.
class EditedSource : public FileSource {
public:
    explicit EditedSource(std::shared_ptr<const FileSource> below = {});

    void write(const QString& path, const QByteArray& bytes);
    void remove(const QString& path);
    /// Lets the source below show through again.
    void revert(const QString& path);

    QStringList list() const override;
    bool exists(const QString& path) const override;
    Result<QByteArray> read(const QString& path) const override;
    Result<QByteArray> readListed(const QString& path) const override;

private:
    std::shared_ptr<const FileSource> m_below;
    QHash<QString, std::optional<QByteArray>> m_edits;
};

} // namespace ws
