#include "editor/authoring/tiled/element.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>

namespace ws::tiled {
namespace {

constexpr int deepestJson = 64;

QString scalarText(const QJsonValue& value)
{
    if (value.isDouble())
        return QString::number(value.toDouble(), 'g', 15);
    if (value.isBool())
        return value.toBool() ? u"true"_s : u"false"_s;
    return value.toString();
}

/// Numbers as "1,2,3", and points as "1,2 3,4".
QString listText(const QJsonArray& values)
{
    QStringList parts;
    for (const auto& value : values)
        parts.append(value.isObject() ? scalarText(value["x"_L1]) + u',' + scalarText(value["y"_L1])
                                      : scalarText(value));
    return parts.join(values.at(0).isObject() ? u' ' : u',');
}

/// The element that each entry of a list becomes.
QString entryName(const QString& list, const QJsonValue& entry)
{
    static const QHash<QString, QString> names{
        {u"tilesets"_s, u"tileset"_s},        {u"tiles"_s, u"tile"_s},
        {u"objects"_s, u"object"_s},          {u"chunks"_s, u"chunk"_s},
        {u"animation"_s, u"frame"_s},         {u"wangsets"_s, u"wangset"_s},
        {u"colors"_s, u"wangcolor"_s},        {u"wangtiles"_s, u"wangtile"_s},
        {u"terrains"_s, u"terrain"_s},        {u"cornercolors"_s, u"wangcornercolor"_s},
        {u"edgecolors"_s, u"wangedgecolor"_s}};
    if (list != u"layers")
        return names.value(list);
    const QString type = entry["type"_L1].toString();
    return type == u"tilelayer" ? u"layer"_s : type;
}

void addProperties(Element& owner, const QJsonValue& properties, int depth);

void addProperty(Element& owner, const QString& name, const QString& type, const QJsonValue& value, int depth)
{
    Element property{.name = u"property"_s,
                     .attributes = {{u"name"_s, name}, {u"type"_s, value.isBool() ? u"bool"_s : type}}};
    if (value.isObject())
        addProperties(property, value, depth + 1);
    else
        property.attributes.insert(u"value"_s,
                                   value.isArray() ? listText(value.toArray()) : scalarText(value));
    owner.children.push_back(std::move(property));
}

/// A list, or an object in older files and in the members of a class.
void addProperties(Element& owner, const QJsonValue& properties, int depth)
{
    if (depth > deepestJson)
        return;
    const QJsonArray list = properties.toArray();
    for (const auto& each : list)
        addProperty(owner, each["name"_L1].toString(), each["type"_L1].toString(), each["value"_L1], depth);
    const QJsonObject members = properties.toObject();
    for (auto member = members.begin(); member != members.end(); ++member)
        addProperty(owner, member.key(), {}, *member, depth);
}

void addCells(Element& holder, const QJsonValue& data)
{
    holder.text = data.toString();
    const QJsonArray gids = data.toArray();
    holder.gids.reserve(gids.size());
    for (const auto& gid : gids)
        holder.gids.push_back(static_cast<quint32>(gid.toInteger()));
}

/// Older files list their tiles, and those tiles' properties, by id.
QJsonArray tilesById(const QJsonObject& tileset)
{
    const QJsonObject tiles = tileset["tiles"_L1].toObject();
    const QJsonObject properties = tileset["tileproperties"_L1].toObject();
    QJsonArray list;
    QStringList ids = tiles.keys() + properties.keys();
    ids.removeDuplicates();
    for (const QString& id : std::as_const(ids)) {
        QJsonObject tile = tiles.value(id).toObject();
        tile.insert("id"_L1, id);
        tile.insert("properties"_L1, properties[id]);
        list.append(tile);
    }
    return list;
}

/// TMX has a layer's cells or chunks, and their encoding, in an element of their own.
void wrapLayerData(Element& layer)
{
    Element data{.name = u"data"_s,
                 .attributes = layer.attributes,
                 .text = std::move(layer.text),
                 .gids = std::move(layer.gids)};
    const auto chunks = std::partition(layer.children.begin(), layer.children.end(),
                                       [](const Element& each) { return each.name != u"chunk"; });
    data.children.assign(std::make_move_iterator(chunks), std::make_move_iterator(layer.children.end()));
    layer.children.erase(chunks, layer.children.end());
    layer.children.push_back(std::move(data));
}

Element elementOf(const QString& name, const QJsonObject& object, int depth)
{
    Element element{name};
    for (auto member = object.begin(); member != object.end() && depth <= deepestJson; ++member) {
        const QString key = member.key();
        const QJsonValue value = *member;
        if (key == u"properties") {
            addProperties(element, value, depth);
        } else if (key == u"data") {
            addCells(element, value);
        } else if (key == u"image") {
            element.children.push_back(
                {.name = key,
                 .attributes = {{u"source"_s, value.toString()},
                                {u"trans"_s, object["transparentcolor"_L1].toString()}}});
        } else if (key == u"polygon" || key == u"polyline") {
            element.children.push_back(
                {.name = key, .attributes = {{u"points"_s, listText(value.toArray())}}});
        } else if ((key == u"ellipse" || key == u"point") && value.toBool()) {
            element.children.push_back({key});
        } else if (key == u"text" && value.isObject()) {
            element.children.push_back({.name = key, .text = value["text"_L1].toString()});
        } else if (value.isObject()) {
            element.children.push_back(elementOf(key, value.toObject(), depth + 1));
        } else if (const QJsonArray list = value.toArray(); !list.isEmpty() && list.first().isObject()) {
            for (const auto& entry : list)
                element.children.push_back(elementOf(entryName(key, entry), entry.toObject(), depth + 1));
        } else {
            element.attributes.insert(key, list.isEmpty() ? scalarText(value) : listText(list));
        }
    }
    const QJsonArray olderTiles = depth <= deepestJson ? tilesById(object) : QJsonArray();
    for (const auto& tile : olderTiles)
        element.children.push_back(elementOf(u"tile"_s, tile.toObject(), depth + 1));
    if (name == u"layer")
        wrapLayerData(element);
    return element;
}

} // namespace

Result<Element> parseJsonElement(const QByteArray& bytes)
{
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        return Failure{Tr::tr("the JSON cannot be read: %1").arg(error.errorString()),
                       1 + static_cast<int>(bytes.left(error.offset).count('\n'))};
    return elementOf(root["type"_L1].toString(), root, 0);
}

} // namespace ws::tiled
