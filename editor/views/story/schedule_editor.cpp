#include "editor/views/story/schedule_editor.h"

#include "editor/edits/objects.h"
#include "editor/pickers/reference_field.h"
#include "editor/pickers/tile_picking.h"
#include "editor/views/story/blank_fields.h"
#include "editor/views/story/day_map.h"
#include "editor/views/story/timeline.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"

#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <algorithm>

namespace ws::story {
namespace {

QString entryLine(int minute, const Spot& spot)
{
    return writeTime(minute) + u' ' + writeSpot(spot);
}

QStringList scheduleLines(const QString& text)
{
    return text.isEmpty() ? QStringList() : text.split(u'\n');
}

} // namespace

ScheduleEditor::ScheduleEditor(Workbench& workbench, const Id& owner, QWidget* parent)
    : QWidget(parent), m_workbench(workbench), m_owner(owner), m_timeline(new Timeline),
      m_entries(new QListWidget), m_map(new DayMap(workbench)), m_note(makePlainLabel())
{
    setWindowIcon(icon(u"clock"_s));
    auto* hint = new QLabel(tr("At each time, the character sets off for that place. Drag a time to change "
                               "it, double-click the day to add one, and click the map to choose the tile."));
    hint->setWordWrap(true);
    setTone(hint, Tone::Muted);
    m_note->setWordWrap(true);
    setTone(m_note, Tone::Warning);
    m_entries->setObjectName("entries");
    m_entries->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_entries->setAccessibleName(tr("Entries"));
    auto* adder = new QPushButton(icon(u"plus-lg"_s), tr("Add Entry"));

    auto* layout = new QGridLayout(this);
    layout->addWidget(hint, 0, 0, 1, 2);
    layout->addWidget(m_timeline, 1, 0, 1, 2);
    layout->addWidget(adder, 2, 0, Qt::AlignLeft);
    layout->addWidget(m_entries, 3, 0);
    layout->addWidget(makeEntryForm(), 4, 0);
    layout->addWidget(m_map, 2, 1, 3, 1);
    layout->addWidget(m_note, 5, 0, 1, 2);
    layout->setRowStretch(3, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    setFocusProxy(m_entries);

    connect(adder, &QPushButton::clicked, this, [this] { addEntry(freeMinute()); });
    connect(m_entries, &QListWidget::currentRowChanged, this, &ScheduleEditor::choose);
    connect(m_map, &DayMap::spotPicked, this, [this](const Spot& spot) {
        changeEntry(m_current, m_schedule.entries[m_current].minuteOfDay, spot);
    });
    connect(m_timeline, &Timeline::stopChosen, this, &ScheduleEditor::choose);
    connect(m_timeline, &Timeline::stopWanted, this, &ScheduleEditor::addEntry);
    connect(m_timeline, &Timeline::stopMoved, this,
            [this](int index, int minute) { changeEntry(index, minute, m_schedule.entries[index].spot); });
    connect(&workbench.document(), &Document::changed, this, [this](const DocumentChange& change) {
        const auto isNamed = [&](const ScheduleEntry& entry) {
            return change.objects.contains(entry.spot.place);
        };
        if (!m_workbench.document().definition().contains(m_owner))
            deleteLater();
        else if (change.objects.contains(m_owner) || std::ranges::any_of(m_schedule.entries, isNamed))
            refresh();
    });
    refresh();
}

QWidget* ScheduleEditor::makeEntryForm()
{
    m_time = makeTimeField();
    m_time->setObjectName("time");
    m_place = new SpotField(m_workbench);
    m_place->setObjectName("place");
    auto* picker = new QPushButton(icon(u"geo-alt"_s), tr("Pick on the Map"));
    auto* remover = new QPushButton(icon(u"trash"_s), tr("Remove Entry"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(picker);
    buttons->addWidget(remover);
    m_form = new QWidget;
    auto* layout = new QFormLayout(m_form);
    layout->setContentsMargins({});
    layout->addRow(tr("F&rom:"), m_time);
    layout->addRow(tr("P&lace:"), m_place);
    layout->addRow(buttons);

    const auto apply = [this] {
        const std::optional<Spot> spot = parseSpot(m_place->value());
        if (m_current >= 0)
            changeEntry(m_current, parseTime(m_time->value()).value_or(0),
                        spot.value_or(Spot{idFromName(m_place->value())}));
    };
    connect(m_time, &ValueField::edited, this, apply);
    connect(m_place, &ValueField::edited, this,
            [this, apply] { m_place->value().isEmpty() ? refresh() : apply(); });
    connect(picker, &QPushButton::clicked, this, [this, apply] {
        pickTile(m_workbench, mapToPickOn(m_workbench, m_schedule.entries[m_current].spot.place), this,
                 [this, apply](const Spot& spot) {
                     m_place->setValue(writeSpot(spot));
                     apply();
                     emit m_workbench.navigator().scheduleRequested(m_owner);
                 });
    });
    connect(remover, &QPushButton::clicked, this, &ScheduleEditor::removeEntry);
    return m_form;
}

QString ScheduleEditor::scheduleText() const
{
    return m_workbench.document().definition().value(m_owner, u"schedule");
}

void ScheduleEditor::refresh()
{
    const Definition& definition = m_workbench.document().definition();
    setWindowTitle(tr("Schedule: %1").arg(displayName(definition, m_owner)));
    m_schedule = parseSchedule(scheduleText());
    const std::vector<ScheduleEntry>& entries = m_schedule.entries;
    const auto count = static_cast<int>(entries.size());
    m_current = std::min(std::max(m_current, 0), count - 1);

    QStringList notes;
    for (const int line : m_schedule.badLines)
        notes << tr("This line cannot be read, and is kept as it is: %1")
                     .arg(scheduleLines(scheduleText()).value(line).left(80));
    std::vector<Timeline::Stop> stops;
    const QSignalBlocker quiet(m_entries);
    while (m_entries->count() > count)
        delete m_entries->takeItem(count);
    for (int index = 0; index < count; ++index) {
        const auto& [minute, spot, line] = entries[index];
        const Id place = definition.currentId(spot.place);
        const QString name = displayName(definition, place.isEmpty() ? spot.place : place);
        if (!definition.places().contains(place))
            notes << tr("There is no place “%1”.").arg(spot.place);
        stops.push_back({minute, place, name});
        (index < m_entries->count() ? m_entries->item(index) : new QListWidgetItem(m_entries))
            ->setText(u"%1 – %2    %3"_s.arg(
                writeTime(minute), writeTime(entries[(index + 1) % count].minuteOfDay),
                spot.tile ? tr("%1, tile %2").arg(name, writePoint(*spot.tile)) : name));
    }
    m_entries->setCurrentRow(m_current);
    m_timeline->setStops(std::move(stops), m_current);
    m_map->setEntries(entries, m_current);
    m_note->setText(notes.mid(0, 3).join(u'\n'));
    m_form->setEnabled(count > 0);
    m_time->setValue(count > 0 ? writeTime(entries[m_current].minuteOfDay) : QString());
    m_place->setValue(count > 0 ? writeSpot(entries[m_current].spot) : QString());
}

void ScheduleEditor::choose(int index)
{
    m_current = index;
    refresh();
}

void ScheduleEditor::write(const QString& label, const QStringList& lines, int minute)
{
    Edit edit(m_workbench.document(), label);
    if (lines.isEmpty())
        edit.removeProperty(m_owner, u"schedule"_s);
    if (scheduleText() != lines.join(u'\n'))
        edit.setProperty(m_owner, u"schedule"_s, lines.join(u'\n'));
    edit.commit();
    const ScheduleEntry* entry = m_schedule.at(minute);
    choose(entry ? static_cast<int>(entry - m_schedule.entries.data()) : 0);
}

bool ScheduleEditor::isTaken(int minute) const
{
    return std::ranges::count(m_schedule.entries, minute, &ScheduleEntry::minuteOfDay) > 0;
}

int ScheduleEditor::freeMinute() const
{
    const std::vector<ScheduleEntry>& entries = m_schedule.entries;
    int best = 8 * 60;
    int longest = 0;
    for (size_t index = 0; index < entries.size(); ++index) {
        const int from = entries[index].minuteOfDay;
        const int until = index + 1 < entries.size() ? entries[index + 1].minuteOfDay
                                                     : entries.front().minuteOfDay + minutesPerDay;
        if (until - from > longest) {
            longest = until - from;
            best = (from + until) / 2 % minutesPerDay;
        }
    }
    return longest > 120 ? best / 60 * 60 : best;
}

void ScheduleEditor::addEntry(int minute)
{
    const Definition& definition = m_workbench.document().definition();
    const Id home = placeAround(definition, m_owner);
    if (isTaken(minute) || definition.places().empty())
        return;
    const ScheduleEntry* before = m_schedule.at(minute);
    const Spot spot = before ? before->spot
                             : Spot{home.isEmpty() ? *definition.places().begin() : home,
                                    definition.placement(m_owner).tile};
    QStringList lines = scheduleLines(scheduleText());
    lines.insert(before && before->minuteOfDay < minute ? before->line + 1
                 : before                               ? m_schedule.entries.front().line
                                                        : lines.size(),
                 entryLine(minute, spot));
    write(tr("Add to Schedule"), lines, minute);
    m_place->setFocus(Qt::TabFocusReason);
}

void ScheduleEditor::changeEntry(int index, int minute, const Spot& spot)
{
    const ScheduleEntry& entry = m_schedule.entries[index];
    if (minute != entry.minuteOfDay && isTaken(minute)) {
        m_note->setText(tr("Another entry starts at %1.").arg(writeTime(minute)));
        return;
    }
    QStringList lines = scheduleLines(scheduleText());
    lines[entry.line] = entryLine(minute, spot);
    write(tr("Change Schedule"), lines, minute);
}

void ScheduleEditor::removeEntry()
{
    const ScheduleEntry entry = m_schedule.entries[m_current];
    QStringList lines = scheduleLines(scheduleText());
    lines.removeAt(entry.line);
    write(tr("Remove from Schedule"), lines, entry.minuteOfDay);
}

} // namespace ws::story
