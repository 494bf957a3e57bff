#include "editor/document/saved_files.h"

namespace ws {

SavedFiles::SavedFiles(const QString& folder) : m_folder(folder), m_disk(folder), m_sortedPaths(m_disk.list())
{
    m_entries.reserve(m_sortedPaths->size());
    for (const QString& path : std::as_const(*m_sortedPaths))
        m_entries.insert(path, {});
}

QStringList SavedFiles::list() const
{
    const std::lock_guard lock(m_mutex);
    if (!m_sortedPaths) {
        m_sortedPaths = m_entries.keys();
        m_sortedPaths->sort();
    }
    return *m_sortedPaths;
}

bool SavedFiles::exists(const QString& path) const
{
    const std::lock_guard lock(m_mutex);
    return m_entries.contains(path);
}

Result<QByteArray> SavedFiles::read(const QString& path) const
{
    return fetch(path, false);
}

Result<QByteArray> SavedFiles::readListed(const QString& path) const
{
    return fetch(path, true);
}

Result<QByteArray> SavedFiles::fetch(const QString& path, bool justListed) const
{
    std::unique_lock lock(m_mutex);
    auto entry = m_entries.find(path);
    if (entry != m_entries.end() && !entry->isRead) {
        lock.unlock();
        Result<QByteArray> bytes = justListed ? m_disk.readListed(path) : m_disk.read(path);
        if (bytes)
            bytes->squeeze();
        lock.lock();
        entry = m_entries.find(path);
        if (entry != m_entries.end() && !entry->isRead) {
            *entry = {bytes.valueOr({}), true};
            if (!bytes)
                m_failures.insert(path, bytes.failure());
        }
    }
    if (entry == m_entries.end())
        return FileContent().bytes();
    if (const auto failure = m_failures.constFind(path); failure != m_failures.cend())
        return *failure;
    return entry->bytes;
}

FileContent SavedFiles::onDisk(const QString& path) const
{
    return m_disk.exists(path) ? FileContent(m_disk.read(path)) : FileContent();
}

FileContent SavedFiles::content(const QString& path) const
{
    return exists(path) ? FileContent(read(path)) : FileContent();
}

bool SavedFiles::isUnread(const QString& path) const
{
    const std::lock_guard lock(m_mutex);
    const auto entry = m_entries.constFind(path);
    return entry != m_entries.cend() && !entry->isRead;
}

void SavedFiles::set(const QString& path, const FileContent& content)
{
    const Result<QByteArray> bytes = content.bytes();
    const std::lock_guard lock(m_mutex);
    ++m_revision;
    if (content.exists() != m_entries.contains(path))
        m_sortedPaths.reset();
    m_failures.remove(path);
    if (!content.exists()) {
        m_entries.remove(path);
        return;
    }
    m_entries.insert(path, {bytes.valueOr({}), true});
    if (!bytes)
        m_failures.insert(path, bytes.failure());
}

} // namespace ws
