#pragma once

#include "core/files/file_source.h"

#include <map>
#include <memory>

namespace ws {

inline const QString addOnsFolder = u"add-ons"_s;

/// A world's files, with those of each add-on under `add-ons/NAME/`.
class AddOnSource : public FileSource {
public:
    explicit AddOnSource(std::shared_ptr<const FileSource> world);

    /// It gets a number after `name` if that is taken.
    void add(const QString& name, std::shared_ptr<const FileSource> files);

    QStringList list() const override;
    bool exists(const QString& path) const override;
    Result<QByteArray> read(const QString& path) const override;
    Result<QByteArray> readListed(const QString& path) const override;

private:
    /// The source that holds a path, and the path within it.
    std::pair<const FileSource*, QString> route(const QString& path) const;

    std::shared_ptr<const FileSource> m_world;
    std::map<QString, std::shared_ptr<const FileSource>> m_addOns; ///< By the prefix of their paths.
};

} // namespace ws
