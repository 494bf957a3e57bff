#include "core/files/folder_source.h"

#include "core/files/limits.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <algorithm>
#include <array>
#include <fstream>

namespace ws {
namespace {

namespace fs = std::filesystem;

fs::path nativePath(const QString& path)
{
    const QByteArray bytes = path.toUtf8();
    return {std::u8string_view(reinterpret_cast<const char8_t*>(bytes.constData()), bytes.size())};
}

QString portablePath(const fs::path& path)
{
    const std::u8string bytes = path.u8string();
    return QDir::fromNativeSeparators(
        QString::fromUtf8(reinterpret_cast<const char*>(bytes.data()), static_cast<qsizetype>(bytes.size())));
}

/// Most of a large world is small sheets, which this reads several times faster than QFile.
std::optional<QByteArray> readSmallFile(const fs::path& path)
{
    std::array<char, 4096> buffer;
    std::ifstream file;
    file.rdbuf()->pubsetbuf(nullptr, 0);
    file.open(path, std::ios::binary);
    file.read(buffer.data(), buffer.size());
    if (!file.eof() || file.bad())
        return std::nullopt;
    return QByteArray(buffer.data(), file.gcount());
}

} // namespace

FolderSource::FolderSource(const QString& folder)
{
    std::error_code error;
    m_root = fs::weakly_canonical(nativePath(QDir::cleanPath(QDir(folder).absolutePath())), error);
}

QStringList FolderSource::list() const
{
    QStringList paths;
    QStringList folders{QString()};
    // One more than the limit is enough for the caller to refuse the world.
    while (!folders.isEmpty() && paths.size() <= limits::files) {
        const QString prefix = folders.takeLast();
        std::error_code error;
        for (fs::directory_iterator entry(m_root / nativePath(prefix), error);
             entry != fs::directory_iterator() && paths.size() <= limits::files; entry.increment(error)) {
            const QString name = portablePath(entry->path().filename());
            if (name.startsWith(u'.'))
                continue;
            const bool isLink = entry->is_symlink(error);
            if (entry->is_regular_file(error)) {
                paths.append(prefix + name);
                m_hasListedLinks = m_hasListedLinks || isLink;
            } else if (!isLink && entry->is_directory(error)) {
                folders.append(prefix + name + u'/');
            }
        }
    }
    if (paths.size() <= limits::files)
        std::sort(paths.begin(), paths.end());
    return paths;
}

bool FolderSource::exists(const QString& path) const
{
    std::error_code error;
    return staysInside(path) && fs::is_regular_file(m_root / nativePath(path), error);
}

Result<QByteArray> FolderSource::read(const QString& path) const
{
    if (!staysInside(path))
        return Failure{Tr::tr("the file lies outside the world's folder, or is a link that leads out of it")};
    return readFile(portablePath(m_root / nativePath(path)));
}

Result<QByteArray> FolderSource::readListed(const QString& path) const
{
    if (!m_hasListedLinks) {
        if (auto bytes = readSmallFile(m_root / nativePath(path)))
            return std::move(*bytes);
    }
    return read(path);
}

bool FolderSource::staysInside(const QString& path) const
{
    if (!isWorldPath(path) || m_root.empty())
        return false;
    std::error_code error;
    const fs::path target = fs::weakly_canonical(m_root / nativePath(path), error);
    if (error ||
        std::mismatch(m_root.begin(), m_root.end(), target.begin(), target.end()).first != m_root.end())
        return false;
    // What is still a link now points at nothing, and writing would follow it.
    return !fs::is_symlink(target, error);
}

Result<QByteArray> readFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isFile())
        return Failure{info.exists() ? Tr::tr("this is not an ordinary file")
                                     : Tr::tr("there is no such file")};
    if (info.size() > limits::fileBytes)
        return Failure{Tr::tr("the file is larger than the limit of %1 MB").arg(limits::fileBytes >> 20)};
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError)
        return Failure{Tr::tr("the file cannot be read: %1").arg(file.errorString())};
    return bytes;
}

} // namespace ws
