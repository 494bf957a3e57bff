#include "editor/authoring/create/imported.h"

#include "core/pack/add_ons.h"

namespace ws {
namespace {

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
    constexpr qsizetype longest = 48;
    return idFromName(name.left(longest));
}

} // namespace

bool ImportNames::isFreeId(const Id& id) const
{
    const Definition& definition = m_into.definition();
    return isValidId(id) && !isReservedId(id) && !m_ids.contains(id) && definition.currentId(id).isEmpty() &&
           definition.builtInBase(id) == nullptr;
}

Id ImportNames::newId(const QString& name)
{
    QString stem = stemOf(name);
    // In a rule it would be read as a number.
    if (stem.front().isDigit())
        stem.prepend(u"n");
    return *m_ids.insert(numbered(stem, m_lastNumbers[stem], [&](const Id& id) { return isFreeId(id); }));
}

QString ImportNames::newFolder(const QString& name) const
{
    QSet<QString> taken{addOnsFolder};
    for (const QString& path : m_into.files().list())
        taken.insert(fold(path.section(u'/', 0, 0)));
    int last = 0;
    return numbered(stemOf(name), last, [&](const QString& folder) { return !taken.contains(folder); });
}

QString ImportNames::newFile(const QString& subfolder, const QString& name, const QString& extension)
{
    const QString stem = (subfolder.isEmpty() ? QString() : subfolder + u'/') + stemOf(name);
    const auto isFree = [&](const QString& each) { return !m_files.contains(each + extension); };
    return *m_files.insert(numbered(stem, m_lastNumbers[stem + extension], isFree) + extension);
}

QString literalText(const QString& text)
{
    return text.trimmed().remove(u'\r').replace(u'{', u"{{"_s).replace(u'}', u"}}"_s);
}

} // namespace ws
