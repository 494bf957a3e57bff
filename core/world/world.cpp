#include "core/world/world.h"

#include "core/files/limits.h"
#include "core/files/text_file.h"
#include "core/world/map_loader.h"

#include <QDir>
#include <atomic>
#include <thread>

namespace ws {
namespace {

using SheetFiles = std::vector<std::shared_ptr<const SheetFile>>;

bool isSheetPath(const QString& path)
{
    return hasExtension(path, u".oi");
}

std::shared_ptr<const SheetFile> unreadableFile(const QString& path, const Failure& failure)
{
    const Diagnostic diagnostic{Severity::Error, {path, qMax(1, failure.line)}, failure.message};
    return std::make_shared<SheetFile>(SheetFile{path, {}, {diagnostic}});
}

std::shared_ptr<const SheetFile> parseFile(const QString& path, const Result<QByteArray>& bytes)
{
    if (!bytes)
        return unreadableFile(path, bytes.failure());
    const Result<TextFile> file = decodeText(*bytes);
    return file ? std::make_shared<SheetFile>(parseSheets(path, file->text))
                : unreadableFile(path, file.failure());
}

/// Empty if it was cancelled.
SheetFiles parseAll(const FileSource& source, const QStringList& paths, const Progress& progress)
{
    constexpr qsizetype batch = 256;
    SheetFiles parsed(paths.size());
    std::atomic<qsizetype> next = 0;
    std::atomic<bool> cancelled = false;
    const auto work = [&](const Progress& report) {
        for (qsizetype first = 0; !cancelled && (first = next.fetch_add(batch)) < paths.size();) {
            for (qsizetype index = first; index < qMin(first + batch, paths.size()); ++index)
                parsed[index] = parseFile(paths[index], source.readListed(paths[index]));
            if (report && !report(first, paths.size()))
                cancelled = true;
        }
    };
    std::vector<std::thread> others;
    const qsizetype threads =
        qMin<qsizetype>(qMin(std::thread::hardware_concurrency(), 8U), paths.size() / batch);
    for (qsizetype index = 1; index < threads; ++index)
        others.emplace_back(work, Progress());
    work(progress);
    for (std::thread& other : others)
        other.join();
    return cancelled ? SheetFiles() : parsed;
}

} // namespace

World::World(std::shared_ptr<const FileSource> files, Bases bases, const Progress& progress)
    : m_files(std::move(files)), m_definition(std::move(bases)), m_assets(m_files)
{
    const QStringList paths = m_files->list();
    if (paths.size() > limits::files) {
        m_definition.update({unreadableFile(
            u"."_s, {Tr::tr("the world has more than the limit of %1 files").arg(limits::files)})});
        return;
    }
    QStringList sheets;
    for (const QString& path : paths) {
        if (isSheetPath(path))
            sheets.append(path);
        else
            m_pathsByFoldedPath.insert(fold(path), path);
    }
    m_definition.update(parseAll(*m_files, sheets, progress));
}

World::World(const World& other, std::shared_ptr<const FileSource> files)
    : m_files(std::move(files)), m_definition(other.m_definition), m_assets(m_files),
      m_pathsByFoldedPath(other.m_pathsByFoldedPath), m_revision(other.m_revision)
{
}

QSet<Id> World::refresh(const QStringList& paths)
{
    constexpr qsizetype changesKept = 64;
    SheetFiles sheets;
    bool sameFiles = true;
    for (const QString& path : paths) {
        const bool exists = m_files->exists(path);
        if (isSheetPath(path)) {
            sheets.push_back(exists ? parseFile(path, m_files->read(path))
                                    : std::make_shared<SheetFile>(SheetFile{path}));
            continue;
        }
        m_assets.forget(path);
        const bool existed = m_pathsByFoldedPath.remove(fold(path), path) > 0;
        sameFiles = sameFiles && existed == exists;
        if (exists)
            m_pathsByFoldedPath.insert(fold(path), path);
    }
    ++m_revision;
    m_maps.clear();
    const QSet<Id> changed = m_definition.update(sheets);
    m_recentChanges.append(changed);
    m_recentChanges.remove(0, sameFiles ? qMax<qsizetype>(0, m_recentChanges.size() - changesKept)
                                        : m_recentChanges.size());
    return changed;
}

std::optional<QSet<Id>> World::changesSince(int revision) const
{
    const int count = m_revision - revision;
    if (count < 0 || count > m_recentChanges.size())
        return std::nullopt;
    QSet<Id> changed;
    for (const QSet<Id>& ids : m_recentChanges.last(count))
        changed += ids;
    return changed;
}

QString World::pathLike(const QString& path) const
{
    const QString clean = QDir::cleanPath(path);
    const QStringList found = m_pathsByFoldedPath.values(fold(clean));
    return found.isEmpty()         ? QString()
           : found.contains(clean) ? clean
                                   : *std::min_element(found.begin(), found.end());
}

QString World::findFile(const QString& sheetPath, const QString& name) const
{
    const QString relative = name.trimmed().replace(u'\\', u'/');
    if (relative.isEmpty() || relative.startsWith(u'/'))
        return {};
    const QString folder = folderOf(sheetPath);
    QString found = folder.isEmpty() ? QString() : pathLike(folder + u'/' + relative);
    // An add-on has a root of its own.
    if (found.isEmpty() && sheetPath.startsWith(u"add-ons/"))
        found = pathLike(sheetPath.section(u'/', 0, 1) + u'/' + relative);
    return found.isEmpty() ? pathLike(relative) : found;
}

QString World::findFile(const Id& id, QStringView property, const QString& name) const
{
    if (const Stated stated = m_definition.stated(id, property))
        return findFile(stated.source->file->path, name);
    const std::vector<SheetRef> sheets = m_definition.sheetsOf(id);
    return findFile(sheets.empty() ? QString() : sheets.front().file->path, name);
}

const TileMap* World::map(const Id& id) const
{
    if (const auto loaded = m_maps.constFind(id); loaded != m_maps.cend())
        return loaded->get();
    if (m_definition.kind(id) != Kind::Map)
        return nullptr;
    return m_maps.insert(id, std::make_shared<TileMap>(loadTileMap(*this, id)))->get();
}

} // namespace ws
