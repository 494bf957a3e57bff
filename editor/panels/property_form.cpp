#include "editor/panels/property_form.h"

#include "editor/edits/objects.h"
#include "editor/edits/pictures.h"
#include "editor/edits/renaming.h"

#include <algorithm>

namespace ws {
namespace {

/// Past this many objects, their values are not compared.
constexpr qsizetype mostCompared = 500;

/// Rows that would only be in the way: tiles in a world of rooms, what play or another view keeps, and
/// what means nothing without another property.
bool isNoise(const Definition& definition, const Id& id, const PropertyInfo& info)
{
    if (info.readOnly || info.name == u"visited" || info.name == u"diagram" || info.name == u"was")
        return true;
    if (info.name == u"x" || info.name == u"y")
        return definition.kind(definition.location(id)) != Kind::Map;
    static const QHash<QString, QString> needs{{u"img.open"_s, u"openable"_s},
                                               {u"img.active"_s, u"switchable"_s},
                                               {u"frames"_s, u"img"_s},
                                               {u"cosmetic"_s, u"script"_s}};
    if (needs.contains(info.name))
        return !isYes(definition.value(id, needs[info.name]));
    if (info.name == u"relation")
        return definition.location(id).isEmpty();
    return false;
}

/// The groups that such an object usually needs, the most needed first. The others follow, folded.
QStringList usualGroups(Kind kind)
{
    QStringList groups{u"Basics"_s, u"Game"_s, u"Time"_s, u"Place"_s};
    if (kind == Kind::Container || kind == Kind::Surface || kind == Kind::Door)
        groups << u"Holding and opening"_s;
    if (kind != Kind::Room)
        groups << u"Look"_s;
    groups << u"Rules"_s;
    if (isCharacter(kind))
        groups << u"Character"_s;
    if (kind != Kind::Room)
        groups << u"Where"_s;
    if (!isCharacter(kind))
        groups << u"Handling"_s;
    return groups << u"Tiles"_s;
}

} // namespace

QList<FormGroup> formFor(const Definition& definition, const QStringList& ids, const QStringList& wanted)
{
    const Id& first = ids.first();
    QSet<Kind> kinds;
    for (const Id& id : ids)
        kinds.insert(definition.kind(id));
    const auto appliesToAll = [&](const PropertyInfo& info) {
        return std::all_of(kinds.cbegin(), kinds.cend(), [&](Kind kind) { return info.appliesTo(kind); });
    };
    QStringList stated = wanted;
    for (const Id& id : ids.mid(0, mostCompared))
        stated += definition.statedNames(id);
    stated.sort();
    stated.removeDuplicates();
    QHash<const PropertyInfo*, QStringList> statedByInfo;
    for (const QString& name : std::as_const(stated))
        statedByInfo[findProperty(name, definition.kind(first))].append(name);

    const QStringList usual = usualGroups(definition.kind(first));
    QStringList order = usual;
    QMap<qsizetype, FormGroup> ranked;
    for (const PropertyInfo& info : allProperties()) {
        const bool isForOne = info.type == ValueType::Rule || info.type == ValueType::Schedule;
        const bool isFixedBase =
            info.type == ValueType::Base && (kinds.contains(Kind::Game) || kinds.contains(Kind::Tileset));
        if (!appliesToAll(info) || isFixedBase || (isForOne && ids.size() > 1))
            continue;
        const QLatin1StringView key(info.groupSource);
        if (!order.contains(key))
            order.append(key);
        const qsizetype rank = order.indexOf(key);
        if (!ranked.contains(rank))
            ranked.insert(rank, {.title = info.group(), .startsOpen = rank < usual.size()});
        FormGroup& group = ranked[rank];
        const QStringList names = statedByInfo.value(&info);
        group.startsOpen |= !names.isEmpty();
        if (info.name == u"exit." || info.name == u"on.")
            group.grows = info.name;
        if (names.isEmpty() && !info.isFamily() && !isNoise(definition, first, info))
            group.rows.append({info.name, &info});
        for (const QString& name : names)
            group.rows.append({name, &info});
    }
    QList<FormGroup> groups = ranked.values();
    groups.append({.title = Tr::tr("Your own properties"), .grows = QString()});
    for (const QString& name : statedByInfo.value(nullptr))
        groups.last().rows.append({name});
    groups.removeIf([](const FormGroup& group) { return group.rows.isEmpty() && !group.grows; });
    return groups;
}

FormValue formValue(const Definition& definition, const QStringList& ids, const QString& name)
{
    if (ids.size() > mostCompared)
        return {.isOwn = true};
    FormValue shown{definition.value(ids.first(), name)};
    for (const Id& id : ids) {
        if (shown.value && definition.value(id, name) != *shown.value)
            shown.value.reset();
        if (const Stated stated = definition.stated(id, name)) {
            const Id source = definition.currentId(stated.source->sheet().id);
            shown.isOwn |= source == id;
            shown.inheritedFrom = source;
        }
    }
    if (shown.isOwn || !shown.value)
        shown.inheritedFrom.clear();
    return shown;
}

Result<QStringList> setFormValue(Edit& edit, const QStringList& ids, const QString& name,
                                 const QString& value)
{
    const Definition& definition = edit.document().definition();
    if (name == u"name" && ids.size() == 1 && !value.isEmpty())
        return QStringList{nameObject(edit, ids.first(), value)};
    for (const Id& id : ids) {
        const Id named = definition.currentId(fold(value));
        if (name == u"location" && (value.isEmpty() || !named.isEmpty())) {
            if (const Status moved = moveObject(edit, id, placementIn(edit.document(), named, id)); !moved)
                return moved.failure();
            continue;
        }
        const bool namesSheet = name == u"base" && !definition.builtInBase(fold(value));
        if (namesSheet && (named == id || definition.lineage(named).contains(id)))
            return Failure{Tr::tr("That would make a loop: %1 would inherit from itself.").arg(id)};

        const PropertyInfo* info = findProperty(name, definition.kind(id));
        const Id base = definition.base(id);
        const bool baseStatesIt =
            isInherited(name) && !definition.builtInBase(base) && definition.stated(base, name);
        const bool isUsual = value.isEmpty() || (info && info->type == ValueType::Flag &&
                                                 value == definition.defaultValue(id, name));
        const bool defaultWouldShow =
            value.isEmpty() && name == u"holds" && !definition.defaultValue(id, name).isEmpty();
        if (isUsual && !baseStatesIt && !defaultWouldShow)
            edit.removeProperty(id, name);
        else if (name == u"img")
            setPicture(edit, id, value);
        else
            edit.setProperty(id, name, value);
    }
    return ids;
}

} // namespace ws
