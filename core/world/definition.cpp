#include "core/world/definition.h"

#include <algorithm>

namespace ws {
namespace {

const std::set<Id>& idsAt(const QHash<QString, std::set<Id>>& index, const QString& key)
{
    const auto found = index.constFind(key);
    return found == index.cend() ? noIds() : *found;
}

} // namespace

bool loadsBefore(const SheetRef& a, const SheetRef& b)
{
    const auto rank = [](const SheetRef& ref) {
        return std::tuple(ref.file->path.startsWith(u"add-ons/"), QStringView(ref.file->path), ref.index);
    };
    return rank(a) < rank(b);
}

const QStringList& indexedNames()
{
    static const QStringList names{u"when.start"_s, u"when.minute"_s, u"schedule"_s, u"follow"_s,
                                   u"wander"_s,     u"script"_s,      u"light"_s,    u"frames"_s};
    return names;
}

Id defaultRelation(const Vocabulary& vocabulary, Kind holder, QStringView holds)
{
    if (isCharacter(holder))
        return u"carried"_s;
    const RelationInfo* first =
        holds.isEmpty() ? nullptr : vocabulary.relation(fold(splitList(holds).value(0)));
    return first && !isPlace(holder) ? first->id : u"in"_s;
}

Definition::Definition(Bases bases) : m_bases(std::move(bases))
{
    update({});
}

void Definition::detach()
{
    m_objects.detach();
    m_patches.detach();
    m_heirs.detach();
    m_renamed.detach();
    m_having.detach();
    m_placed.detach();
    m_visiting.detach();
}

const Definition::Object* Definition::object(const Id& id) const
{
    const auto found = m_objects.constFind(id);
    return found == m_objects.cend() ? nullptr : &*found;
}

bool Definition::contains(const Id& id) const
{
    return m_objects.contains(id);
}

QStringList Definition::ids() const
{
    QStringList ids = m_objects.keys();
    std::sort(ids.begin(), ids.end());
    return ids;
}

Id Definition::currentId(const Id& id) const
{
    if (contains(id))
        return id;
    if (id == playerAlias)
        return m_player;
    const std::set<Id>& renamed = idsAt(m_renamed, id);
    return renamed.empty() ? Id() : *renamed.begin();
}

Kind Definition::kind(const Id& id) const
{
    const Object* found = object(id);
    return found ? m_bases[found->builtIn].kind : Kind::Item;
}

QString Definition::base(const Id& id) const
{
    const Object* found = object(id);
    if (!found)
        return {};
    return found->baseSheet.isEmpty() ? m_bases[found->builtIn].name : found->baseSheet;
}

const BaseInfo* Definition::builtInBase(QStringView name) const
{
    const auto found = std::ranges::find_if(m_bases, [&](const BaseInfo& base) { return base.name == name; });
    return found == m_bases.end() ? nullptr : &*found;
}

QStringList Definition::lineage(const Id& id) const
{
    QStringList line;
    const Object* found = object(id);
    if (!found)
        return line;
    for (; !found->baseSheet.isEmpty(); found = object(found->baseSheet))
        line.append(found->baseSheet);
    for (const BaseInfo* base = &m_bases[found->builtIn]; base; base = builtInBase(base->parent))
        line.append(base->name);
    return line;
}

const std::set<Id>& Definition::heirs(const Id& id) const
{
    return idsAt(m_heirs, id);
}

const std::set<Id>& Definition::having(const QString& name) const
{
    return idsAt(m_having, name);
}

std::vector<const SheetRef*> Definition::patchesOf(const Id& id, const Object& object) const
{
    std::vector<const SheetRef*> patches;
    if (m_patches.isEmpty())
        return patches;
    const auto gather = [&](const Id& target) {
        if (const auto found = m_patches.constFind(target); found != m_patches.cend()) {
            for (const SheetRef& patch : *found)
                patches.push_back(&patch);
        }
    };
    gather(id);
    // An add-on goes on working when what it patches is renamed.
    for (const Id& old : object.oldIds) {
        if (old != id && currentId(old) == id)
            gather(old);
    }
    if (id == m_player && id != playerAlias && !object.oldIds.contains(playerAlias))
        gather(playerAlias);
    std::ranges::sort(patches, [](const SheetRef* a, const SheetRef* b) { return loadsBefore(*a, *b); });
    return patches;
}

Stated Definition::ownValue(const Id& id, const Object& object, QStringView name) const
{
    const std::vector<const SheetRef*> patches = patchesOf(id, object);
    for (auto patch = patches.rbegin(); patch != patches.rend(); ++patch) {
        // Which patches reach it by another id depends on these two, so those cannot set them.
        if ((*patch)->sheet().id != id && (name == u"base"_s || name == u"was"_s))
            continue;
        if (const Property* property = (*patch)->sheet().find(name))
            return {property, *patch};
    }
    if (object.sheets.empty())
        return {};
    return {object.sheets.front().sheet().find(name), &object.sheets.front()};
}

Stated Definition::inheritedValue(const Id& id, const Object& object, QStringView name) const
{
    const Stated own = ownValue(id, object, name);
    if (own || object.baseSheet.isEmpty() || !isInherited(name))
        return own;
    return inheritedValue(object.baseSheet, *this->object(object.baseSheet), name);
}

Stated Definition::stated(const Id& id, QStringView name) const
{
    const Object* found = object(id);
    return found ? inheritedValue(id, *found, name) : Stated();
}

QString Definition::value(const Id& id, QStringView name) const
{
    const Object* found = object(id);
    if (!found)
        return {};
    const Stated stated = inheritedValue(id, *found, name);
    return stated ? stated.property->value : defaultOf(id, *found, name);
}

QString Definition::defaultValue(const Id& id, QStringView name) const
{
    const Object* found = object(id);
    return found ? defaultOf(id, *found, name) : QString();
}

QString Definition::defaultOf(const Id& id, const Object& object, QStringView name) const
{
    const BaseInfo& own = m_bases[object.builtIn];
    for (const BaseInfo* base = &own; base;
         base = base->parent.isEmpty() ? nullptr : builtInBase(base->parent)) {
        for (const auto& [key, value] : base->defaults) {
            if (key == name)
                return value;
        }
    }
    const PropertyInfo* info = findProperty(name, own.kind);
    if (!info)
        return name == u"id"_s ? id : QString();
    if (name == u"name"_s)
        return id;
    if (name == u"base"_s)
        return base(id);
    if (followsName(name))
        return defaultFromName(name, own.kind, value(id, u"name"));
    if (name == u"clock"_s) {
        const bool hasMap =
            std::ranges::any_of(m_places, [&](const Id& place) { return kind(place) == Kind::Map; });
        return hasMap ? u"real"_s : u"turns"_s;
    }
    if (name == u"relation"_s && !object.location.isEmpty())
        return defaultRelation(m_vocabulary, kind(object.location), value(object.location, u"holds"));
    return info->defaultValue;
}

QStringList Definition::statedNames(const Id& id, QStringView prefix) const
{
    QStringList names;
    Id owner = id;
    for (const Object* found = object(id); found; found = object(owner)) {
        std::vector<const SheetRef*> sheets = patchesOf(owner, *found);
        if (!found->sheets.empty())
            sheets.push_back(&found->sheets.front());
        for (const SheetRef* ref : sheets) {
            for (const Property& property : ref->sheet().properties) {
                if (property.name.startsWith(prefix) && (owner == id || isInherited(property.name)))
                    names.append(property.name);
            }
        }
        owner = found->baseSheet;
    }
    return sortedWithoutRepeats(std::move(names));
}

Placement Definition::placement(const Id& id) const
{
    const Object* found = object(id);
    if (!found || found->location.isEmpty())
        return {};
    const Stated stated = ownValue(id, *found, u"relation");
    const RelationInfo* relation =
        stated ? m_vocabulary.relation(fold(stated.property->value.simplified())) : nullptr;
    if (relation)
        return {found->location, relation->id, found->tile};
    const Kind holder = kind(found->location);
    const QString holds = isPlace(holder) ? QString() : value(found->location, u"holds");
    return {found->location, defaultRelation(m_vocabulary, holder, holds), found->tile};
}

Id Definition::location(const Id& id) const
{
    const Object* found = object(id);
    return found ? found->location : Id();
}

const Spot* Definition::visit(const Id& id, const Id& place) const
{
    const Object* found = object(id);
    if (!found)
        return nullptr;
    const auto spot = std::ranges::find(found->visits, place, &Spot::place);
    return spot == found->visits.end() ? nullptr : &*spot;
}

std::vector<SheetRef> Definition::sheetsOf(const Id& id) const
{
    std::vector<SheetRef> sheets;
    if (const Object* found = object(id)) {
        if (!found->sheets.empty())
            sheets.push_back(found->sheets.front());
        for (const SheetRef* patch : patchesOf(id, *found))
            sheets.push_back(*patch);
    }
    return sheets;
}

} // namespace ws
