#pragma once

#include "core/sheet/values.h"

#include <QWidget>

namespace ws {
class Workbench;
struct View;
} // namespace ws

namespace ws::story {

/// The place of one entry of a schedule, with a pin for each entry that is on the same map.
class DayMap : public QWidget {
    Q_OBJECT

public:
    explicit DayMap(Workbench& workbench, QWidget* parent = nullptr);

    /// `current` is -1 if there are no entries.
    void setEntries(const std::vector<ScheduleEntry>& entries, int current);
    /// Within this widget. Empty unless a map is shown.
    QRectF areaOf(QPoint tile) const;

signals:
    void spotPicked(const ws::Spot& spot);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// Empty unless the current entry is on a map.
    Id shownMap() const;
    /// All of a small map, or a large one around the current entry.
    View view() const;
    void paintPin(QPainter& painter, const ScheduleEntry& entry, bool isCurrent) const;

    Workbench& m_workbench;
    std::vector<ScheduleEntry> m_entries;
    int m_current = -1;
};

} // namespace ws::story
