#include "editor/edits/objects.h"

#include "core/files/folder_source.h"

#include <QFileInfo>

namespace ws {
namespace {

QString folderOfObject(const Definition& definition, const Id& id)
{
    const std::vector<SheetRef> sheets = definition.sheetsOf(id);
    return sheets.empty() ? QString() : folderOf(sheets.front().file->path);
}

QString commonFolderFor(Kind kind)
{
    switch (kind) {
    case Kind::Room:
        return u"rooms"_s;
    case Kind::Map:
        return u"maps"_s;
    case Kind::Tileset:
        return u"tilesets"_s;
    default:
        return isCharacter(kind) ? u"characters"_s : u"things"_s;
    }
}

/// What says where one object is, and would make all that are made from a template stand there too.
bool staysWithOriginal(const QString& name)
{
    return !isInherited(name) || name == u"between" || name == u"also" || name == u"diagram";
}

} // namespace

QString displayName(const Definition& definition, const Id& id)
{
    const Stated name = definition.stated(id, u"name");
    return name && !name.property->value.isEmpty() ? name.property->value.simplified() : id;
}

QString worldName(const Document& document)
{
    const Definition& definition = document.definition();
    return definition.stated(gameId, u"name") ? displayName(definition, gameId)
                                              : QFileInfo(document.folder()).fileName();
}

QString describeObjects(const Definition& definition, const QStringList& ids)
{
    return ids.size() == 1 ? displayName(definition, ids.first()) : Tr::tr("%1 objects").arg(ids.size());
}

Kind kindOfBase(const Definition& definition, const QString& base)
{
    if (const BaseInfo* builtIn = definition.builtInBase(base))
        return builtIn->kind;
    return definition.contains(base) ? definition.kind(base) : Kind::Item;
}

QString folderForNewObject(const Definition& definition, const Id& location, Kind kind)
{
    const QString folder = folderOfObject(definition, placeAround(definition, location));
    const bool isPlacesOwn =
        !folder.isEmpty() && folder != commonFolderFor(Kind::Room) && folder != commonFolderFor(Kind::Map);
    return isPlacesOwn && isThing(kind) ? folder : commonFolderFor(kind);
}

Id createObject(Edit& edit, const QString& base, const Placement& placement, const QString& name,
                const PropertyList& more)
{
    const Definition& definition = edit.document().definition();
    PropertyList properties;
    if (!name.isEmpty())
        properties.append({u"name"_s, name});
    else if (definition.builtInBase(base) || !definition.stated(base, u"name"))
        properties.append({u"name"_s, base});
    properties.append({u"base"_s, base});
    const QString folder = folderForNewObject(definition, placement.location, kindOfBase(definition, base));
    const Id id = edit.addObject(folder, name.isEmpty() ? passingId(definition, base) : name, properties);
    edit.setPlacement(id, placement);
    for (const auto& [property, value] : more)
        edit.setProperty(id, property, value);
    return id;
}

Placement placementIn(const Document& document, const Id& holder, const Id& mover)
{
    const TileMap* map = document.world()->map(holder);
    if (!map)
        return {holder};
    std::optional<QPoint> tile = mover.isEmpty() ? std::nullopt : document.state().tileIn(mover, holder);
    if (!tile)
        tile = parsePoint(document.definition().value(holder, u"entry"));
    return {.location = holder, .tile = tile.value_or(map->bounds().center())};
}

Status canMove(const Definition& definition, const Id& id, const Id& holder)
{
    const auto hasPlacement = [&](const Id& object) {
        return definition.contains(object) &&
               (isThing(definition.kind(object)) || isPlace(definition.kind(object)));
    };
    const QString name = displayName(definition, id);
    const QString holderName = displayName(definition, holder);
    if (!hasPlacement(id))
        return Failure{Tr::tr("%1 is not something that can be put anywhere.").arg(name)};
    if (holder.isEmpty())
        return {};
    if (!hasPlacement(holder))
        return Failure{Tr::tr("%1 cannot hold anything.").arg(holderName)};
    if (id == holder)
        return Failure{Tr::tr("%1 cannot hold itself.").arg(name)};
    for (Id above = holder; !above.isEmpty(); above = definition.placement(above).location) {
        if (above == id)
            return Failure{Tr::tr("That would make a loop: %1 already holds %2.").arg(name, holderName)};
    }
    return {};
}

Status moveObject(Edit& edit, const Id& id, const Placement& placement)
{
    Status allowed = canMove(edit.document().definition(), id, placement.location);
    if (allowed)
        edit.setPlacement(id, placement);
    return allowed;
}

QStringList outermost(const Definition& definition, const QStringList& ids)
{
    const QSet<Id> given(ids.begin(), ids.end());
    QStringList found;
    for (const Id& id : ids) {
        Id above = definition.placement(id).location;
        while (!above.isEmpty() && !given.contains(above))
            above = definition.placement(above).location;
        if (above.isEmpty() && definition.contains(id))
            found.append(id);
    }
    found.removeDuplicates();
    return found;
}

QStringList withContents(const Definition& definition, const QStringList& ids)
{
    QStringList all = outermost(definition, ids);
    for (qsizetype next = 0; next < all.size(); ++next) {
        for (const Id& child : definition.placed().children(all.at(next)))
            all.append(child);
    }
    return all;
}

QStringList doomedWith(const Definition& definition, const QStringList& ids)
{
    QStringList doomed = withContents(definition, ids);
    if (!ids.contains(definition.player())) {
        const QStringList spared = withContents(definition, {definition.player()});
        doomed.removeIf([&](const Id& id) { return spared.contains(id) && !ids.contains(id); });
    }
    return doomed;
}

QStringList layerPaths(const World& world, const Id& map)
{
    QStringList paths;
    for (const QString& property : {u"map"_s, u"overlay"_s})
        for (const QString& name : splitList(world.definition().value(map, property)))
            paths.append(world.findFile(map, property, name));
    return paths;
}

QSet<QString> layersInUse(const World& world)
{
    QSet<QString> paths;
    for (const Id& place : world.definition().places()) {
        for (const QString& path : layerPaths(world, place))
            paths.insert(path);
    }
    return paths;
}

void deleteObjects(Edit& edit, const QStringList& ids, UnusedLayers unused)
{
    const Definition& definition = edit.document().definition();
    const QStringList doomed = doomedWith(definition, ids);
    const Id player = definition.player();
    if (!doomed.contains(player) && doomed.contains(definition.placement(player).location))
        edit.setPlacement(player, {});

    const World& world = *edit.document().world();
    FileContents layers;
    for (const Id& id : doomed) {
        for (const QString& path : definition.kind(id) == Kind::Map ? layerPaths(world, id) : QStringList())
            layers.insert(path, {});
    }
    edit.removeObjects(doomed);
    if (layers.isEmpty() || unused == UnusedLayers::Keep)
        return;
    layers.remove({});
    for (const QString& path : layersInUse(world))
        layers.remove(path);
    edit.setFiles(layers);
}

Id makeTemplate(Edit& edit, const Id& id, const QString& wantedId)
{
    const Definition& definition = edit.document().definition();
    const std::vector<SheetRef> sheets = definition.sheetsOf(id);
    if (sheets.empty())
        return {};
    const SheetRef& own = sheets.front();
    PropertyList moved;
    QString text = edit.document().text(own.file->path).valueOr({});
    text = withProperty(text, own.index, u"id"_s, id);
    for (const Property& property : own.sheet().properties) {
        if (!staysWithOriginal(property.name)) {
            moved.append({property.name, property.value});
            text = withoutProperty(text, own.index, property.name);
        }
    }
    moved.prepend({u"base"_s, definition.base(id)});
    edit.setText(own.file->path, text);

    // A built-in name always means the built-in. The same folder keeps the file names true.
    const bool isBuiltIn = definition.builtInBase(idFromName(wantedId)) != nullptr;
    const Id made =
        edit.addObject(folderOf(own.file->path), isBuiltIn ? wantedId + u"-template"_s : wantedId, moved);
    edit.setProperty(id, u"base"_s, made);
    return made;
}

bool isTemplate(const Definition& definition, const Id& id)
{
    if (!definition.contains(id) || id == definition.player() || definition.builtInBase(id))
        return false;
    return isThing(definition.kind(id)) && definition.placement(id).location.isEmpty() &&
           definition.value(id, u"location").isEmpty() && !definition.stated(id, u"between") &&
           !definition.stated(id, u"also");
}

Result<QString> importFile(Edit& edit, const QString& source, const QString& folder)
{
    const Result<QByteArray> bytes = readFile(source);
    if (!bytes)
        return Failure{u"%1: %2"_s.arg(source, bytes.error())};
    // Commas part the entries of a list, and files that start with a dot are no part of a world.
    QString name = QFileInfo(source).fileName().replace(u',', u'-').replace(u'\\', u'-').simplified();
    if (name.startsWith(u'.'))
        name.prepend(u"file");
    const QString wanted = folder.isEmpty() ? name : folder + u'/' + name;
    if (const Result<QByteArray> present = edit.document().bytes(wanted); present && *present == *bytes)
        return wanted;
    const QString path = freePath(*edit.document().world(), wanted);
    edit.setBytes(path, *bytes);
    return path;
}

QString fileNameFor(const World& world, const Id& owner, const QString& path)
{
    const QString folder = folderOfObject(world.definition(), owner) + u'/';
    return path.startsWith(folder) ? path.mid(folder.size()) : path;
}

} // namespace ws
