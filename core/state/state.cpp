#include "core/state/state.h"

#include "core/state/internals.h"

#include <algorithm>

namespace ws {
namespace {

const QString baseName = u"base"_s;

/// Whether a sheet's value and play's mean the same, as `true` and `yes` do for a flag.
bool meansTheSame(const QString& stated, const QString& value, const PropertyInfo* info)
{
    return stated == value || (info && info->type == ValueType::Flag && isYes(stated) == isYes(value));
}

} // namespace

State::State(std::shared_ptr<const World> world, const Overlay& overlay) : m_world(std::move(world))
{
    for (auto object = overlay.values.cbegin(); object != overlay.values.cend(); ++object) {
        for (auto value = object->cbegin(); value != object->cend(); ++value)
            writeValue(object.key(), value.key(), *value);
    }
    for (auto placement = overlay.placements.cbegin(); placement != overlay.placements.cend(); ++placement)
        writePlacement(placement.key(), *placement);
}

bool State::exists(const Id& id) const
{
    return definition().contains(id) || m_spawned.contains(id);
}

Id State::currentId(const Id& id) const
{
    return m_spawned.contains(id) ? id : definition().currentId(id);
}

QStringList State::ids() const
{
    return sortedWithoutRepeats(definition().ids() + QStringList(m_spawned.begin(), m_spawned.end()));
}

Id State::sheetOf(const Id& id) const
{
    const QString* base = m_spawned.empty() ? nullptr : changedValue(id, baseName);
    return base ? *base : id;
}

Kind State::kind(const Id& id) const
{
    return m_spawned.empty() ? definition().kind(id) : definition().kind(sheetOf(id));
}

bool State::isA(const Id& id, const QString& base) const
{
    if (!exists(id))
        return false;
    const Id sheet = sheetOf(id);
    if (base == u"thing"_s && isThing(kind(id)))
        return true;
    return (sheet != id && sheet == base) || definition().lineage(sheet).contains(base);
}

QStringList State::having(const QString& name) const
{
    const std::set<Id>& stated = definition().having(name);
    const QStringList ids(stated.begin(), stated.end());
    const QStringList more = havingByPlay(name);
    return more.isEmpty() ? ids : sortedWithoutRepeats(ids + more);
}

QStringList State::havingByPlay(const QString& name) const
{
    QStringList ids;
    if (const auto given = m_given.constFind(name); given != m_given.cend())
        ids = QStringList(given->begin(), given->end());
    const std::set<Id>& stated = definition().having(name);
    if (!stated.empty())
        std::ranges::copy_if(m_spawned, std::back_inserter(ids),
                             [&](const Id& id) { return stated.contains(sheetOf(id)); });
    return sortedWithoutRepeats(ids);
}

void State::noteRead(const Id& id, QStringView name) const
{
    if (m_observer)
        m_observer->readValue(id, name);
}

const QString* State::changedValue(const Id& id, QStringView name) const
{
    noteRead(id, name);
    const auto values = m_overlay.values.constFind(id);
    if (values == m_overlay.values.cend())
        return nullptr;
    const auto value = values->constFind(QString::fromRawData(name.data(), name.size()));
    return value == values->cend() ? nullptr : &*value;
}

QString State::get(const Id& id, QStringView name) const
{
    if (const QString* changed = changedValue(id, name))
        return *changed;
    if (!isInherited(name) || followsName(name))
        return derivedValue(id, name);
    return m_spawned.empty() ? definition().value(id, name) : definition().value(sheetOf(id), name);
}

QString State::derivedValue(const Id& id, QStringView name) const
{
    if (!exists(id))
        return {};
    if (name == u"id"_s)
        return id;
    if (name == baseName)
        return definition().base(id);
    if (name == u"location"_s)
        return location(id);
    if (isPlacementName(name)) {
        const Placement now = placement(id);
        if (name == u"relation"_s)
            return now.relation;
        return now.tile ? QString::number(name == u"x"_s ? now.tile->x() : now.tile->y()) : QString();
    }
    if (!followsName(name))
        return definition().value(id, name);
    if (changedValue(id, u"name") && !definition().stated(sheetOf(id), name))
        return defaultFromName(name, kind(id), get(id, u"name"));
    return definition().value(sheetOf(id), name);
}

bool State::flag(const Id& id, QStringView name) const
{
    return isYes(get(id, name));
}

qint64 State::number(const Id& id, QStringView name) const
{
    const QString value = get(id, name);
    return value.isEmpty() ? 0 : value.toLongLong();
}

Id State::reference(const Id& id, QStringView name) const
{
    const Id named = fold(get(id, name));
    return named.isEmpty() ? named : currentId(named);
}

QStringList State::names(const Id& id, QStringView prefix) const
{
    const Id sheet = sheetOf(id);
    noteRead(id, {});
    QStringList names = definition().statedNames(sheet, prefix);
    if (sheet != id)
        names.removeIf([](const QString& name) { return !isInherited(name); });
    const auto values = m_overlay.values.constFind(id);
    if (values == m_overlay.values.cend())
        return names;
    for (auto value = values->lowerBound(prefix.toString());
         value != values->cend() && value.key().startsWith(prefix); ++value)
        names.append(value.key());
    return sortedWithoutRepeats(names);
}

QString State::file(const Id& id, QStringView name) const
{
    return m_world->findFile(sheetOf(id), name, get(id, name));
}

void State::set(const Id& id, const QString& name, const QString& value)
{
    const QString* changed = changedValue(id, name);
    if (changed && *changed == value)
        return;
    const QString stated = definition().value(sheetOf(id), name);
    if (!followsName(name) && meansTheSame(stated, value, findProperty(name, kind(id)))) {
        reset(id, name);
        return;
    }
    m_journal.push_back({id, name, changed ? std::optional(*changed) : std::nullopt});
    writeValue(id, name, value);
}

void State::reset(const Id& id, const QString& name)
{
    if (const QString* changed = changedValue(id, name)) {
        m_journal.push_back({id, name, *changed});
        writeValue(id, name, std::nullopt);
    }
}

Id State::spawn(const Id& base)
{
    const Id sheet = sheetOf(base);
    qint64 count = number(sheet, u"ws.spawned");
    Id id;
    do
        id = sheet + u'~' + QString::number(++count);
    while (exists(id));
    set(sheet, u"ws.spawned"_s, QString::number(count));
    m_journal.push_back({id, baseName});
    writeValue(id, baseName, sheet);
    return id;
}

void State::writeValue(const Id& id, const QString& name, const std::optional<QString>& value)
{
    ++m_revision;
    if (value) {
        m_overlay.values[id].insert(name, *value);
    } else if (const auto values = m_overlay.values.find(id); values != m_overlay.values.end()) {
        values->remove(name);
        if (values->isEmpty())
            m_overlay.values.erase(values);
    }
    indexValue(id, name, value);
}

void State::indexValue(const Id& id, const QString& name, const std::optional<QString>& value)
{
    const auto enrol = [&](std::set<Id>& set, bool isMember) {
        if (isMember)
            set.insert(id);
        else
            set.erase(id);
    };
    if (name == baseName) {
        enrol(m_spawned, value.has_value());
    } else if (name.startsWith(timerPrefix)) {
        enrol(m_timerOwners, value || !names(id, timerPrefix).isEmpty());
    } else if (name.startsWith(cellPrefix)) {
        const auto tile = parseCoordinates(name.section(u'.', 2, 2), name.section(u'.', 3));
        if (tile && value)
            m_cells[id].insert(*tile, static_cast<Cell>(value->toLongLong()));
        else if (tile)
            m_cells[id].remove(*tile);
    } else if (indexedNames().contains(name)) {
        enrol(m_given[name], value.has_value());
    }
}

QHash<QPoint, Cell> State::changedCells(const Id& map) const
{
    noteRead(map, {});
    return m_cells.value(map);
}

Cell State::lowestCell(const TileMap& map, QPoint tile) const
{
    noteRead(map.id, {});
    if (const auto cells = m_cells.constFind(map.id); cells != m_cells.cend()) {
        if (const auto cell = cells->constFind(tile); cell != cells->cend())
            return *cell;
    }
    return map.layers.empty() ? emptyCell : map.cell(0, tile);
}

void State::setCell(const Id& map, QPoint tile, Cell cell)
{
    const TileMap* tiles = m_world->map(map);
    if (!tiles || tiles->layers.empty() || !tiles->bounds().contains(tile))
        return;
    const QString name = cellPrefix + QString::number(tile.x()) + u'.' + QString::number(tile.y());
    if (tiles->cell(0, tile) == cell)
        reset(map, name);
    else
        set(map, name, QString::number(static_cast<qint32>(cell)));
}

void State::rewind(Mark mark)
{
    for (; m_journal.size() > mark; m_journal.pop_back()) {
        const Change& change = m_journal.back();
        if (change.name == u"location"_s)
            writePlacement(change.id, change.oldPlacement);
        else
            writeValue(change.id, change.name, change.oldValue);
    }
}

void State::squash(Mark mark)
{
    QSet<std::pair<Id, QString>> seen;
    size_t kept = mark;
    for (size_t index = mark; index < m_journal.size(); ++index) {
        const qsizetype before = seen.size();
        seen.insert({m_journal[index].id, m_journal[index].name});
        if (seen.size() > before)
            std::swap(m_journal[kept++], m_journal[index]);
    }
    m_journal.resize(qMin(kept, m_journal.size()));
}

} // namespace ws
