#include "editor/authoring/ship/icu_data.h"

#include <QtEndian>
#include <algorithm>
#include <array>

namespace ws {
namespace {

/// Qt breaks text, and names languages, countries and currencies, from tables of its own. It asks ICU to
/// name time zones and to read old encodings, which the player never does.
bool isUnusedTable(const QByteArray& name)
{
    constexpr std::array folders{"/brkitr/",   "/curr/", "/lang/", "/region/",
                                 "/translit/", "/unit/", "/zone/"};
    return name.endsWith(".cnv") ||
           std::ranges::any_of(folders, [&](const char* folder) { return name.contains(folder); });
}

} // namespace

QByteArray withoutUnusedIcuTables(QByteArray library)
{
    // A header that states its own size is followed by a count, and the offsets of each table's name and
    // data.
    constexpr qsizetype formatOffset = 12;
    const qsizetype header = library.indexOf(QByteArrayView("CmnD\1")) - formatOffset;
    if (header < 0 || library.mid(header + 2, 2) != "\xDA\x27")
        return library;
    const qsizetype contents = header + qFromUnaligned<quint16>(library.constData() + header);
    const auto word = [&](qsizetype index) -> qsizetype {
        const qsizetype at = contents + 4 * index;
        return at + 4 <= library.size() ? qFromUnaligned<quint32>(library.constData() + at) : 0;
    };
    // Nothing states where the last table ends, so it stays.
    for (qsizetype table = 0; table + 1 < word(0); ++table) {
        const qsizetype name = contents + word(2 * table + 1);
        const qsizetype start = contents + word(2 * table + 2);
        const qsizetype end = contents + word(2 * table + 4);
        if (name >= start || start > end || end > library.size())
            break;
        if (isUnusedTable(QByteArray(library.constData() + name)))
            std::fill(library.begin() + start, library.begin() + end, '\0');
    }
    return library;
}

} // namespace ws
