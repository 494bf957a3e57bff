#include "editor/authoring/tiled/importing.h"

#include <QDir>

namespace ws::tiled {
namespace {

constexpr qsizetype longestImportedName = 48;

/// `stem`, or that with the first number that makes it free. `last` spares counting from 2 each time.
QString numbered(const QString& stem, int& last, const std::function<bool(const QString&)>& isFree)
{
    QString name = stem;
    while (!isFree(name)) {
        last = std::max(last, 1) + 1;
        name = stem + u'-' + QString::number(last);
    }
    return name;
}

QString stemOf(const QString& name)
{
    return idFromName(name.left(longestImportedName));
}

} // namespace

Importing::Importing(const World& into, ReadFile read, const Id& place)
    : m_into(into), m_read(std::move(read))
{
    m_result.firstPlace = isFreeId(into, place) ? place : newId(place);
    m_ids.insert(m_result.firstPlace);
    QSet<QString> taken{u"add-ons"_s};
    for (const QString& path : into.files().list())
        taken.insert(fold(path.section(u'/', 0, 0)));
    int last = 0;
    m_folder =
        numbered(m_result.firstPlace, last, [&](const QString& name) { return !taken.contains(name); });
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

Id Importing::newId(const QString& name)
{
    QString stem = stemOf(name);
    // In a rule it would be read as a number.
    if (stem.front().isDigit())
        stem.prepend(u"n");
    const Id id = numbered(stem, m_lastNumbers[stem],
                           [&](const Id& each) { return !m_ids.contains(each) && isFreeId(m_into, each); });
    m_ids.insert(id);
    return id;
}

QString Importing::addFile(const QString& name, const QString& extension, const QByteArray& bytes,
                           const QString& subfolder)
{
    const QString stem = (subfolder.isEmpty() ? QString() : subfolder + u'/') + stemOf(name);
    const QString file =
        numbered(stem, m_lastNumbers[stem + extension],
                 [&](const QString& each) { return !m_result.files.contains(pathOf(each + extension)); }) +
        extension;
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

bool isFreeId(const World& world, const Id& id)
{
    const Definition& definition = world.definition();
    return isValidId(id) && !isReservedId(id) && definition.currentId(id).isEmpty() &&
           definition.builtInBase(id) == nullptr;
}

} // namespace ws::tiled
