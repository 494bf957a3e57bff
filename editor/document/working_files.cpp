#include "editor/document/working_files.h"

#include <algorithm>

namespace ws {

QStringList WorkingFiles::list() const
{
    const QStringList saved = m_saved->list();
    if (m_unsaved.isEmpty())
        return saved;
    const QStringList changed = m_unsaved.keys();
    QStringList paths;
    std::set_union(saved.begin(), saved.end(), changed.begin(), changed.end(), std::back_inserter(paths));
    paths.removeIf([this](const QString& path) {
        const auto change = m_unsaved.constFind(path);
        return change != m_unsaved.cend() && !change->after.exists();
    });
    return paths;
}

bool WorkingFiles::exists(const QString& path) const
{
    const auto change = m_unsaved.constFind(path);
    return change != m_unsaved.cend() ? change->after.exists() : m_saved->exists(path);
}

Result<QByteArray> WorkingFiles::read(const QString& path) const
{
    const auto change = m_unsaved.constFind(path);
    return change != m_unsaved.cend() ? change->after.bytes() : m_saved->read(path);
}

Result<QByteArray> WorkingFiles::readListed(const QString& path) const
{
    return m_unsaved.contains(path) ? read(path) : m_saved->readListed(path);
}

FileContent WorkingFiles::content(const QString& path) const
{
    const auto change = m_unsaved.constFind(path);
    return change != m_unsaved.cend() ? change->after : m_saved->content(path);
}

void WorkingFiles::change(const QString& path, const FileChange& change)
{
    keepIfDifferent(path, {m_unsaved.value(path, change).before, change.after});
}

void WorkingFiles::setSaved(const QString& path, const FileContent& saved)
{
    const FileContent present = content(path);
    m_saved->set(path, saved);
    keepIfDifferent(path, {saved, present});
}

void WorkingFiles::keepIfDifferent(const QString& path, const FileChange& change)
{
    if (change.before == change.after)
        m_unsaved.remove(path);
    else
        m_unsaved.insert(path, change);
}

} // namespace ws
