#include "editor/authoring/tiled/importing.h"

#include <QDir>

namespace ws::tiled {

Importing::Importing(const World& into, ReadFile read, const Id& place)
    : m_into(into), m_read(std::move(read)), m_names(into)
{
    m_result.firstPlace = m_names.isFreeId(place) ? place : newId(place);
    m_names.takeId(m_result.firstPlace);
    m_folder = m_names.newFolder(m_result.firstPlace);
}

QString Importing::resolve(const QString& from, const QString& name)
{
    return QDir::cleanPath(QFileInfo(from).dir().filePath(QString(name).replace(u'\\', u'/')));
}

Result<Element> Importing::readElement(const QString& path, const QString& rootName) const
{
    const Result<QByteArray> bytes = m_read(path);
    Result<Element> root = bytes ? parseElement(*bytes, rootName) : bytes.failure();
    if (!root)
        return failureIn(path, root.failure());
    return root;
}

QString Importing::addFile(const QString& name, const QString& extension, const QByteArray& bytes,
                           const QString& subfolder)
{
    QString file = m_names.newFile(subfolder, name, extension);
    m_result.files.insert(pathOf(file), bytes);
    return file;
}

void Importing::warn(const QString& warning)
{
    if (!m_warned.contains(warning))
        m_result.warnings.append(warning);
    m_warned.insert(warning);
}

Failure failureIn(const QString& path, const Failure& failure)
{
    const QString line = failure.line > 0 ? u':' + QString::number(failure.line) : QString();
    return {QDir::toNativeSeparators(path) + line + u": "_s + failure.message};
}

bool meansSolid(const Element& property)
{
    static const QStringList names{u"solid"_s,     u"collides"_s,   u"collide"_s,
                                   u"collision"_s, u"collidable"_s, u"blocked"_s};
    return property.name == u"property" && names.contains(property.string("name"), Qt::CaseInsensitive);
}

} // namespace ws::tiled
