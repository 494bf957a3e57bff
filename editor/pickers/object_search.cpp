#include "editor/pickers/object_search.h"

#include "core/state/state.h"
#include "editor/edits/objects.h"

#include <QDeadlineTimer>
#include <algorithm>

namespace ws {

ObjectFilter placesOnly()
{
    return [](const Definition& definition, const Id& id) { return isPlace(definition.kind(id)); };
}

ObjectFilter thingsOnly()
{
    return [](const Definition& definition, const Id& id) { return isThing(definition.kind(id)); };
}

ObjectFilter kindsOnly(const QList<Kind>& kinds)
{
    return
        [kinds](const Definition& definition, const Id& id) { return kinds.contains(definition.kind(id)); };
}

ObjectSearch::ObjectSearch(const Definition& definition, const QString& typed, ObjectFilter filter,
                           qsizetype limit)
    : m_definition(&definition), m_typed(typed), m_words(fold(typed).split(u' ', Qt::SkipEmptyParts)),
      m_filter(std::move(filter)), m_limit(limit)
{
    // The exact id is found whatever the limit; the other two may have no sheet.
    for (const Id& id : {fold(typed.trimmed()), definition.player(), gameId})
        consider(id);
}

bool ObjectSearch::step(int milliseconds)
{
    const QDeadlineTimer deadline(milliseconds, Qt::PreciseTimer);
    constexpr int betweenClockReadings = 256;
    int considered = 0;
    const auto& files = m_definition->files();
    for (auto file = files.lower_bound(m_nextPath); file != files.end(); ++file, m_nextSheet = 0) {
        for (const std::vector<Sheet>& sheets = file->second->sheets; m_nextSheet < sheets.size();) {
            const bool isLate = ++considered % betweenClockReadings == 0 && deadline.hasExpired();
            if (isLate || isCutShort()) {
                m_nextPath = file->first;
                return !isCutShort();
            }
            consider(sheets[m_nextSheet++].id);
        }
    }
    // Sorts after every path.
    m_nextPath = QChar(QChar::LastValidCodePoint & 0xffff);
    return false;
}

void ObjectSearch::consider(const Id& id)
{
    if (!m_definition->contains(id))
        return;
    const Stated stated = m_definition->stated(id, u"name");
    const QString& name = stated ? stated.property->value : id;
    const bool matches = std::all_of(m_words.cbegin(), m_words.cend(), [&](const QString& word) {
        return id.contains(word) || name.contains(word, Qt::CaseInsensitive);
    });
    if (!matches || (m_filter && !m_filter(*m_definition, id)))
        return;
    const QString whole = m_words.join(u' ');
    if (id == whole || fold(name) == whole)
        m_found.insert(id, id == whole ? 0 : 1);
    else
        m_found.insert(id, id.startsWith(whole) || name.startsWith(whole, Qt::CaseInsensitive) ? 2 : 3);
    // Templates are seldom what is meant.
    if (m_found[id] >= 2 && isTemplate(*m_definition, id))
        m_found[id] += 2;
}

QStringList ObjectSearch::found() const
{
    QStringList ids = m_found.keys();
    ids.removeIf([this](const Id& id) { return !m_definition->contains(id); });
    std::sort(ids.begin(), ids.end(), [this](const Id& a, const Id& b) {
        return std::pair(m_found[a], a) < std::pair(m_found[b], b);
    });
    return ids;
}

} // namespace ws
