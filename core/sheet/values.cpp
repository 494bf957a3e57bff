#include "core/sheet/values.h"

#include "core/files/limits.h"
#include "core/files/text_file.h"

#include <QRect>
#include <algorithm>

namespace ws {
namespace {

QStringList wordsOf(QStringView value)
{
    return value.toString().simplified().split(u' ', Qt::SkipEmptyParts);
}

bool isIdCharacter(char32_t c)
{
    return QChar::isLetterOrNumber(c) || QChar::isMark(c) || c == '-' || c == '_';
}

} // namespace

bool isYes(QStringView value)
{
    const auto is = [&](QStringView word) { return value.compare(word, Qt::CaseInsensitive) == 0; };
    return !value.isEmpty() && !is(u"no") && !is(u"false") && !is(u"off") && !is(u"0");
}

QString yesNo(bool value)
{
    return value ? u"yes"_s : u"no"_s;
}

bool isValidId(QStringView text)
{
    for (qsizetype index = 0; index < text.size(); ++index) {
        char32_t c = text[index].unicode();
        if (text[index].isHighSurrogate() && index + 1 < text.size()) {
            c = QChar::surrogateToUcs4(text[index], text[index + 1]);
            ++index;
        }
        if (!isIdCharacter(c))
            return false;
    }
    return !text.isEmpty();
}

bool isRuleName(QStringView name)
{
    return name.startsWith(u"on.") || name.startsWith(u"after.") || name.startsWith(u"when.") ||
           name.startsWith(u"rule.");
}

Id idFromName(QStringView name)
{
    std::u32string id;
    for (const char32_t c : fold(name).toUcs4()) {
        if (isIdCharacter(c) && c != '-')
            id += c;
        else if (c != '\'' && c != U'’' && !id.empty() && id.back() != '-')
            id += '-';
    }
    if (id.ends_with('-'))
        id.pop_back();
    return id.empty() ? u"thing"_s : QString::fromStdU32String(id);
}

QStringList splitList(QStringView value)
{
    QStringList entries;
    for (const QStringView line : value.tokenize(u'\n')) {
        for (const QStringView entry : line.tokenize(u',')) {
            if (!entry.trimmed().isEmpty())
                entries.append(entry.trimmed().toString());
        }
    }
    return entries;
}

QStringList sortedWithoutRepeats(QStringList list)
{
    std::sort(list.begin(), list.end());
    list.erase(std::unique(list.begin(), list.end()), list.end());
    return list;
}

std::optional<QPoint> parseCoordinates(const QString& x, const QString& y)
{
    bool hasX = false;
    bool hasY = false;
    const QPoint point(x.toInt(&hasX), y.toInt(&hasY));
    const QRect allowed(QPoint(-limits::coordinate, -limits::coordinate),
                        QPoint(limits::coordinate, limits::coordinate));
    return hasX && hasY && allowed.contains(point) ? std::optional(point) : std::nullopt;
}

std::optional<QPoint> parsePoint(QStringView value)
{
    const QStringList words = wordsOf(value.toString().replace(u',', u' '));
    return words.size() == 2 ? parseCoordinates(words[0], words[1]) : std::nullopt;
}

QString writePoint(QPoint point)
{
    return QString::number(point.x()) + u' ' + QString::number(point.y());
}

std::optional<int> parseTime(QStringView value)
{
    value = value.trimmed();
    const qsizetype colon = value.indexOf(u':');
    if (colon < 1 || colon > 2 || value.size() != colon + 3 || !value[0].isDigit() ||
        !value[colon + 1].isDigit())
        return std::nullopt;
    bool hasHour = false;
    bool hasMinute = false;
    const int hour = value.first(colon).toInt(&hasHour);
    const int minute = value.sliced(colon + 1).toInt(&hasMinute);
    if (!hasHour || !hasMinute || minute > 59 || hour * 60 + minute > minutesPerDay)
        return std::nullopt;
    return (hour * 60 + minute) % minutesPerDay;
}

QString writeTime(int minuteOfDay)
{
    const auto digit = [](int value) { return QChar(u'0' + value % 10); };
    const int hour = minuteOfDay / 60;
    const int minute = minuteOfDay % 60;
    const QChar characters[] = {digit(hour / 10), digit(hour), u':', digit(minute / 10), digit(minute)};
    return QString(characters, std::size(characters));
}

std::optional<Spot> parseSpot(QStringView value)
{
    if (isValidId(value))
        return Spot{fold(value)};
    const QStringList words = wordsOf(value.toString().replace(u',', u' '));
    if ((words.size() != 1 && words.size() != 3) || !isValidId(words[0]))
        return std::nullopt;
    if (words.size() == 1)
        return Spot{fold(words[0])};
    const auto tile = parseCoordinates(words[1], words[2]);
    return tile ? std::optional(Spot{fold(words[0]), tile}) : std::nullopt;
}

QString writeSpot(const Spot& spot)
{
    return spot.tile ? spot.place + u' ' + writePoint(*spot.tile) : spot.place;
}

std::vector<Spot> parseSpots(QStringView value)
{
    std::vector<Spot> spots;
    for (const QString& entry : splitList(value)) {
        if (auto spot = parseSpot(entry))
            spots.push_back(std::move(*spot));
    }
    return spots;
}

std::optional<QString> parseRefusal(QStringView value)
{
    // Word processors curl the quotes.
    const QStringView quotes = u"\"“”„«»";
    if (value.size() < 2 || !quotes.contains(value.front()) || !quotes.contains(value.back()))
        return std::nullopt;
    return value.sliced(1, value.size() - 2).toString();
}

const ScheduleEntry* Schedule::at(int minuteOfDay) const
{
    if (entries.empty())
        return nullptr;
    const auto next = std::partition_point(entries.begin(), entries.end(), [&](const ScheduleEntry& entry) {
        return entry.minuteOfDay <= minuteOfDay;
    });
    return next == entries.begin() ? &entries.back() : &*(next - 1);
}

Schedule parseSchedule(QStringView value)
{
    Schedule schedule;
    int number = -1;
    for (const QStringView line : splitLines(value)) {
        ++number;
        const QString text = line.toString().simplified();
        if (text.isEmpty() || text.startsWith(u'#'))
            continue;
        const auto time = parseTime(text.section(u' ', 0, 0));
        const auto spot = parseSpot(text.section(u' ', 1));
        if (time && spot)
            schedule.entries.push_back({*time, *spot, number});
        else
            schedule.badLines.push_back(number);
    }
    std::sort(schedule.entries.begin(), schedule.entries.end(), [](const auto& a, const auto& b) {
        return std::tie(a.minuteOfDay, a.line) < std::tie(b.minuteOfDay, b.line);
    });
    return schedule;
}

} // namespace ws
