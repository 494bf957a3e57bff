#pragma once

#include "core/sheet/values.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace ws {
class ValueField;
class Workbench;
} // namespace ws

namespace ws::story {

class DayMap;
class Timeline;

/// The tab with one character's day. It changes single lines of `schedule`, and leaves the others be.
class ScheduleEditor : public QWidget {
    Q_OBJECT

public:
    ScheduleEditor(Workbench& workbench, const Id& owner, QWidget* parent = nullptr);

private:
    QWidget* makeEntryForm();
    QString scheduleText() const;
    void refresh();
    void choose(int index);
    /// Writes the lines, and selects the entry at that time.
    void write(const QString& label, const QStringList& lines, int minute);
    void addEntry(int minute);
    void changeEntry(int index, int minute, const Spot& spot);
    void removeEntry();
    bool isTaken(int minute) const;
    /// In the middle of the longest stretch.
    int freeMinute() const;

    Workbench& m_workbench;
    Id m_owner;
    Schedule m_schedule;
    int m_current = 0;
    Timeline* m_timeline;
    QListWidget* m_entries;
    DayMap* m_map;
    QWidget* m_form = nullptr;
    ValueField* m_time = nullptr;
    ValueField* m_place = nullptr;
    QLabel* m_note;
};

} // namespace ws::story
