#pragma once

#include "core/files/text.h"

#include <QPoint>
#include <optional>
#include <vector>

/// The small syntaxes of property values.
namespace ws {

constexpr int minutesPerDay = 24 * 60;

bool isYes(QStringView value);
QString yesNo(bool value);
bool isValidId(QStringView text);
/// Whether a property of this name holds a rule.
bool isRuleName(QStringView name);
/// An id made from any name: "Old Mill" gives "old-mill".
Id idFromName(QStringView name);
/// Trimmed, without empty entries. Line breaks separate entries as commas do.
QStringList splitList(QStringView value);
QStringList sortedWithoutRepeats(QStringList list);

/// Nothing unless both are whole numbers within the limit.
std::optional<QPoint> parseCoordinates(const QString& x, const QString& y);
/// "X Y".
std::optional<QPoint> parsePoint(QStringView value);
QString writePoint(QPoint point);
/// "HH:MM", as minutes after midnight.
std::optional<int> parseTime(QStringView value);
QString writeTime(int minuteOfDay);

/// "PLACE [X Y]".
struct Spot {
    Id place;
    std::optional<QPoint> tile;
    bool operator==(const Spot&) const = default;
};
std::optional<Spot> parseSpot(QStringView value);
QString writeSpot(const Spot& spot);
/// A list of spots, as in `between` and `also`, without the entries that are not spots.
std::vector<Spot> parseSpots(QStringView value);

/// The text of an exit that is "a refusal in quotes".
std::optional<QString> parseRefusal(QStringView value);

struct ScheduleEntry {
    int minuteOfDay = 0;
    Spot spot;
    int line = 0; ///< Within the value, from 0.
};
struct Schedule {
    std::vector<ScheduleEntry> entries; ///< By time.
    std::vector<int> badLines;
    /// The entry in force at that time, which may be the last of the day before.
    const ScheduleEntry* at(int minuteOfDay) const;
};
Schedule parseSchedule(QStringView value);

} // namespace ws
