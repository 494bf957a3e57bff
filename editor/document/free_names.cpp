#include "editor/document/free_names.h"

#include "core/sheet/values.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace ws {
namespace {

/// The lowest number from 2 that is free, if those taken have no gaps. The search takes logarithmic time,
/// because a world may hold a hundred thousand trees.
qint64 freeNumber(const std::function<bool(qint64)>& isTaken)
{
    qint64 taken = 1;
    qint64 free = 2;
    while (isTaken(free))
        taken = std::exchange(free, free * 2);
    while (free - taken > 1) {
        const qint64 middle = (taken + free) / 2;
        (isTaken(middle) ? taken : free) = middle;
    }
    return free;
}

QString withoutNumber(QString name)
{
    static const QRegularExpression number(u"(?<=.)-[0-9]+$"_s);
    return name.remove(number);
}

constexpr int passingDigits = 6;

/// Whether a sheet file has this path in any letter case, which makes it the same file on Windows and macOS.
/// Tries only the spellings that some path starts with.
bool hasSheetFileLike(const Definition& definition, const QString& start, QStringView rest)
{
    const auto next = definition.files().lower_bound(start);
    if (next == definition.files().end() || !next->first.startsWith(start))
        return false;
    if (rest.isEmpty())
        return next->first == start;
    const QChar lower = rest.front().toLower();
    const QChar upper = rest.front().toUpper();
    return hasSheetFileLike(definition, start + lower, rest.sliced(1)) ||
           (upper != lower && hasSheetFileLike(definition, start + upper, rest.sliced(1)));
}

QString freeName(const QString& wanted, const std::function<bool(const QString&)>& isTaken)
{
    if (!isTaken(wanted))
        return wanted;
    const QString stem = withoutNumber(wanted) + u'-';
    return stem + QString::number(freeNumber([&](qint64 n) { return isTaken(stem + QString::number(n)); }));
}

} // namespace

Id freeId(const Definition& definition, const QString& wanted, const QSet<Id>& taken)
{
    const Id id = isValidId(wanted) ? fold(wanted) : idFromName(wanted);
    return freeName(id, [&](const Id& candidate) {
        return isReservedId(candidate) || taken.contains(candidate) || definition.contains(candidate) ||
               !definition.currentId(candidate).isEmpty();
    });
}

Id passingId(const Definition& definition, const QString& stem, const QSet<Id>& taken)
{
    Id id = withoutNumber(stem) + u'-';
    for (int digit = 0; digit < passingDigits; ++digit)
        id += QString::number(QRandomGenerator::global()->bounded(10));
    return freeId(definition, id, taken);
}

bool isPassingId(const Id& id)
{
    return id.size() == withoutNumber(id).size() + 1 + passingDigits;
}

QString freePath(const World& world, const QString& wanted)
{
    const qsizetype dot = wanted.lastIndexOf(u'.');
    const QString extension = dot > wanted.lastIndexOf(u'/') ? wanted.mid(dot) : QString();
    const auto isTaken = [&](const QString& stem) {
        const QString path = stem + extension;
        return world.files().exists(path) || !world.findFile({}, path).isEmpty() ||
               hasSheetFileLike(world.definition(), {}, path);
    };
    return freeName(wanted.chopped(extension.size()), isTaken) + extension;
}

} // namespace ws
