#include "core/files/edited_source.h"

#include <algorithm>

namespace ws {

EditedSource::EditedSource(std::shared_ptr<const FileSource> below) : m_below(std::move(below)) {}

void EditedSource::write(const QString& path, const QByteArray& bytes)
{
    m_edits.insert(path, bytes);
}

void EditedSource::remove(const QString& path)
{
    m_edits.insert(path, std::nullopt);
}

void EditedSource::revert(const QString& path)
{
    m_edits.remove(path);
}

QStringList EditedSource::list() const
{
    QStringList paths = m_below ? m_below->list() : QStringList();
    if (m_edits.isEmpty())
        return paths;
    paths.removeIf([this](const QString& path) { return m_edits.contains(path); });
    const qsizetype kept = paths.size();
    for (const auto& [path, bytes] : m_edits.asKeyValueRange()) {
        if (bytes && isWorldPath(path))
            paths.append(path);
    }
    std::sort(paths.begin() + kept, paths.end());
    std::inplace_merge(paths.begin(), paths.begin() + kept, paths.end());
    return paths;
}

bool EditedSource::exists(const QString& path) const
{
    if (const auto edit = m_edits.constFind(path); edit != m_edits.cend())
        return edit->has_value();
    return m_below && m_below->exists(path);
}

Result<QByteArray> EditedSource::read(const QString& path) const
{
    const auto edit = m_edits.constFind(path);
    if (edit == m_edits.cend() && m_below)
        return m_below->read(path);
    if (edit == m_edits.cend() || !edit->has_value())
        return Failure{Tr::tr("there is no such file")};
    return **edit;
}

Result<QByteArray> EditedSource::readListed(const QString& path) const
{
    return m_below && !m_edits.contains(path) ? m_below->readListed(path) : read(path);
}

} // namespace ws
