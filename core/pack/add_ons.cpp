#include "core/pack/add_ons.h"

#include <algorithm>

namespace ws {

AddOnSource::AddOnSource(std::shared_ptr<const FileSource> world) : m_world(std::move(world)) {}

void AddOnSource::add(const QString& name, std::shared_ptr<const FileSource> files)
{
    const QStringList taken = m_world->list().filter(addOnsFolder + u'/');
    const auto isFree = [&](const QString& prefix) {
        return !m_addOns.contains(prefix) &&
               std::none_of(taken.begin(), taken.end(),
                            [&](const QString& path) { return path.startsWith(prefix); });
    };
    const QString stem = addOnsFolder + u'/' + (isWorldPath(name) ? name : u"add-on"_s);
    QString prefix = stem + u'/';
    for (int number = 2; !isFree(prefix); ++number)
        prefix = stem + u'-' + QString::number(number) + u'/';
    m_addOns.emplace(prefix, std::move(files));
}

std::pair<const FileSource*, QString> AddOnSource::route(const QString& path) const
{
    for (const auto& [prefix, files] : m_addOns) {
        if (path.startsWith(prefix))
            return {files.get(), path.mid(prefix.size())};
    }
    return {m_world.get(), path};
}

QStringList AddOnSource::list() const
{
    QStringList paths = m_world->list();
    for (const auto& [prefix, files] : m_addOns) {
        for (const QString& path : files->list())
            paths.append(prefix + path);
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

bool AddOnSource::exists(const QString& path) const
{
    const auto [source, within] = route(path);
    return source->exists(within);
}

Result<QByteArray> AddOnSource::read(const QString& path) const
{
    const auto [source, within] = route(path);
    return source->read(within);
}

Result<QByteArray> AddOnSource::readListed(const QString& path) const
{
    const auto [source, within] = route(path);
    return source->readListed(within);
}

} // namespace ws
