#include "editor/authoring/tiled/objects.h"

#include "core/files/limits.h"
#include "core/tiles/image_file.h"
#include "editor/authoring/tiled/layer_data.h"

#include <QTransform>
#include <algorithm>
#include <cmath>

namespace ws::tiled {
namespace {

/// An object with what its template and its tile give it.
struct SourceObject {
    Element element;
    const SourceLayer* layer = nullptr;
    std::optional<MapTiles::Tile> tile;
    Id id;

    const Element& tileDetails() const
    {
        static const Element none;
        return tile && tile->tileset != nullptr ? tile->tileset->source.details(tile->id) : none;
    }
    QString className() const
    {
        for (const Element* each : {&element, &tileDetails()}) {
            if (const QString name = each->string("class") + each->string("type"); !name.isEmpty())
                return each->has("class") ? each->string("class") : name;
        }
        return {};
    }
};

/// Where in its picture a tile object's position lies, from 0 0 to 1 1.
QPointF anchorOf(const SourceTileset& tileset)
{
    const QString alignment = tileset.element().string("objectalignment");
    if (alignment.isEmpty() || alignment == u"unspecified")
        return {0, 1};
    const auto share = [&](QStringView low, QStringView high) {
        return alignment.contains(low) ? 0 : alignment.contains(high) ? 1 : 0.5;
    };
    return {share(u"left", u"right"), share(u"top", u"bottom")};
}

std::optional<QString> takeNamed(PropertyList& properties, QStringView name)
{
    const auto found = std::find_if(properties.cbegin(), properties.cend(),
                                    [&](const auto& each) { return each.first == name; });
    return found == properties.cend() ? std::nullopt
                                      : std::optional(properties.takeAt(found - properties.cbegin()).second);
}

class ObjectImporter {
public:
    ObjectImporter(Importing& importing, MapTiles& tiles, QString mapPath, const QRect& bounds, QPoint shift)
        : m_importing(importing), m_tiles(tiles), m_mapPath(std::move(mapPath)), m_bounds(bounds),
          m_shift(shift)
    {
    }

    Result<SourceObject> resolve(const Element& element, const SourceLayer& layer)
    {
        SourceObject object{element, &layer};
        const auto gidOf = [](const Element& each) { return cellOfGid(each.string("gid").toUInt()); };
        if (gidOf(element) != emptyCell)
            object.tile = m_tiles.find(gidOf(element));
        if (element.has("template")) {
            const QString path = Importing::resolve(m_mapPath, element.string("template"));
            const Element& source = templateAt(path);
            const Element& pattern = source.child("object");
            object.element.attributes = pattern.attributes;
            object.element.attributes.insert(element.attributes);
            object.element.children.insert(object.element.children.begin(), pattern.children.begin(),
                                           pattern.children.end());
            if (!object.tile && gidOf(pattern) != emptyCell) {
                const Result<MapTiles::Tile> tile =
                    m_tiles.findInTemplate(source.child("tileset"), path, gidOf(pattern));
                if (!tile)
                    return tile.failure();
                object.tile = *tile;
            }
        }
        if (object.tile && object.tile->tileset != nullptr && object.tile->tileset->source.failure())
            return *object.tile->tileset->source.failure();
        object.id = idFor(object);
        return object;
    }

    Draft draft(const SourceObject& object, const QHash<int, Id>& ids)
    {
        Draft draft{object.id,
                    u"objects"_s,
                    {},
                    customProperties(m_importing, {&object.tileDetails(), &object.element}, ids)};
        const auto add = [&](const QString& name, const QString& value) {
            if (!value.isEmpty())
                draft.own.emplace_back(name, value);
        };
        const QString base = baseFor(object);
        add(u"base"_s, base.isEmpty() ? u"scenery"_s : base);
        const QString name = object.element.string("name").simplified();
        add(u"name"_s,
            literalText(name.isEmpty() ? takeNamed(draft.custom, u"name").value_or(QString()).simplified()
                                       : name));
        if (base.isEmpty() || fold(object.className()) != base)
            add(u"class"_s, object.className().simplified());

        const QImage picture = object.tile ? object.tile->image() : QImage();
        if (object.tile && picture.isNull())
            m_importing.warn(Tr::tr("Objects whose tiles no tileset holds have no picture."));
        const QPoint tile =
            picture.isNull() ? tileAt(positionOf(object)) : tileOfPicture(object, picture.size());
        add(u"location"_s, m_importing.place());
        add(u"x"_s, QString::number(tile.x()));
        add(u"y"_s, QString::number(tile.y()));
        if (picture.isNull())
            draft.own += shapeOf(object.element);
        else if (object.layer->isVisible && object.element.flag("visible", true))
            add(u"img"_s, imageFor(object, picture));
        else
            add(u"tiled-img"_s, imageFor(object, picture));
        if (base.isEmpty()) {
            const bool blocks = static_cast<bool>(object.tileDetails().child("objectgroup").child("object"));
            add(u"solid"_s, yesNo(isYes(takeNamed(draft.custom, u"solid").value_or(yesNo(blocks)))));
        }
        return draft;
    }

private:
    const Element& templateAt(const QString& path)
    {
        if (!m_templates.contains(path)) {
            const Result<Element> loaded = m_importing.readElement(path, u"template"_s);
            if (!loaded)
                m_importing.warn(
                    Tr::tr("Objects lack what their template gives them. %1").arg(loaded.error()));
            m_templates.emplace(path, loaded.valueOr({}));
        }
        return m_templates.at(path);
    }

    Id idFor(const SourceObject& object)
    {
        const Definition& definition = m_importing.world().definition();
        const bool lacksPlayer = !m_hasPlayer && definition.sheetsOf(definition.player()).empty();
        if (lacksPlayer && fold(object.className()) == u"player") {
            m_hasPlayer = true;
            return u"player"_s;
        }
        for (const QString& name : {object.element.string("name"), object.className()}) {
            if (!name.trimmed().isEmpty())
                return m_importing.newId(name);
        }
        return m_importing.newId(u"object-"_s + object.element.string("id"));
    }

    /// The built-in base that its class names, if that is a kind of thing.
    QString baseFor(const SourceObject& object) const
    {
        const BaseInfo* base = m_importing.world().definition().builtInBase(fold(object.className()));
        const bool fits =
            base != nullptr && isThing(base->kind) && (base->kind != Kind::Player || object.id == u"player");
        return fits ? base->name : QString();
    }

    static QPointF positionOf(const SourceObject& object)
    {
        return QPointF(object.element.number("x"), object.element.number("y")) + object.layer->offset;
    }

    static QSizeF sizeOf(const SourceObject& object, QSize natural)
    {
        const QSizeF stated(object.element.number("width"), object.element.number("height"));
        return stated.isEmpty() ? QSizeF(natural) : stated;
    }

    QPoint tileAt(QPointF pixel)
    {
        const QPointF exact = pixel / m_tiles.tileSize();
        const QPoint tile(static_cast<int>(std::floor(exact.x())), static_cast<int>(std::floor(exact.y())));
        if (!m_bounds.contains(tile))
            m_importing.warn(Tr::tr("Objects that lie outside the map are moved to its edge."));
        return m_shift + QPoint(std::clamp(tile.x(), m_bounds.left(), m_bounds.right()),
                                std::clamp(tile.y(), m_bounds.top(), m_bounds.bottom()));
    }

    /// The tile on which a picture of ours, centred and standing, comes nearest to where Tiled draws it.
    QPoint tileOfPicture(const SourceObject& object, QSize natural)
    {
        const SourceTileset& tileset = object.tile->tileset->source;
        const QSizeF size = sizeOf(object, natural);
        const QPointF anchor = anchorOf(tileset);
        const QRectF upright(
            tileset.offset() - QPointF(anchor.x() * size.width(), anchor.y() * size.height()), size);
        const QRectF drawn = QTransform()
                                 .rotate(object.element.number("rotation"))
                                 .mapRect(upright)
                                 .translated(positionOf(object));
        const double side = m_tiles.tileSize();
        const QPointF foot(drawn.center().x() - 0.01, drawn.bottom() - std::min(side, drawn.height()) / 2);
        if (std::abs(std::remainder(drawn.center().x() - side / 2, side)) > 0.5 ||
            std::abs(std::remainder(drawn.bottom(), side)) > 0.5)
            m_importing.warn(Tr::tr("Objects that lie between tiles are moved to the nearest tile."));
        return tileAt(foot);
    }

    QString imageFor(const SourceObject& object, const QImage& picture)
    {
        const MapTiles::Tile& tile = *object.tile;
        constexpr int largest = limits::imageSide / 4;
        const QSize size = sizeOf(object, picture.size())
                               .toSize()
                               .expandedTo({1, 1})
                               .boundedTo(picture.size().expandedTo({largest, largest}));
        const double rotation = std::fmod(object.element.number("rotation"), 360);
        if (const auto number = tile.tileset->grid.numberOf(tile.id);
            number && tile.flips == 0 && size == picture.size() && rotation == 0)
            return tile.tileset->sheet + u' ' + QString::number(*number);
        QString& file = m_images[{tile.tileset, tile.id, tile.flips, size.width(), size.height(), rotation}];
        if (file.isEmpty()) {
            const QImage image = picture.scaled(size).transformed(QTransform().rotate(rotation));
            const QString name = tile.tileset->source.name() + u'-' + QString::number(tile.id);
            const Result<QByteArray> png = encodeImage(
                u".png"_s, image.copy(image.rect() & QRect(0, 0, limits::imageSide, limits::imageSide)));
            file = m_importing.addFile(name, u".png"_s, png.valueOr({}), u"objects"_s).section(u'/', 1);
        }
        return file;
    }

    /// As properties that rules and scripts can read; sizes are in pixels, as Tiled has them.
    PropertyList shapeOf(const Element& element)
    {
        PropertyList properties;
        for (const char* shape : {"ellipse", "point", "polygon", "polyline"}) {
            if (const Element& child = element.child(shape); child && properties.isEmpty())
                properties = {{u"shape"_s, child.name}, {u"points"_s, child.string("points")}};
        }
        for (const char* measure : {"width", "height", "rotation"}) {
            if (element.number(measure) != 0)
                properties.emplace_back(QLatin1StringView(measure), QString::number(element.number(measure)));
        }
        if (element.child("text")) {
            properties.emplace_back(u"text"_s, literalText(element.child("text").text));
            m_importing.warn(Tr::tr("Text objects can be read, but their text is not drawn on the map."));
        }
        if (element.child("polygon") || element.child("polyline") ||
            std::max(element.number("width"), element.number("height")) > m_tiles.tileSize())
            m_importing.warn(
                Tr::tr("Each shape stands on one tile, and keeps its outline only as properties."));
        properties.removeIf([](const auto& property) { return property.second.isEmpty(); });
        return properties;
    }

    Importing& m_importing;
    MapTiles& m_tiles;
    QString m_mapPath;
    QRect m_bounds;
    QPoint m_shift;
    bool m_hasPlayer = false;
    std::map<QString, Element> m_templates;
    std::map<std::tuple<const MapTiles::Entry*, int, Cell, int, int, double>, QString> m_images;
};

} // namespace

Result<MapObjects> importObjects(Importing& importing, MapTiles& tiles,
                                 const std::vector<SourceLayer>& layers, const QString& mapPath,
                                 const QRect& bounds, QPoint shift)
{
    ObjectImporter importer(importing, tiles, mapPath, bounds, shift);
    MapObjects result;
    std::vector<SourceObject> objects;
    for (const SourceLayer& layer : layers) {
        for (const Element& element : layer.element->children) {
            if (element.name != u"object")
                continue;
            if (importing.world().definition().objectCount() + static_cast<qsizetype>(objects.size()) >=
                limits::objects)
                return failureIn(
                    mapPath, {Tr::tr("the world would pass the limit of %1 objects").arg(limits::objects)});
            Result<SourceObject> object = importer.resolve(element, layer);
            if (!object)
                return object.failure();
            if (element.has("id"))
                result.ids.insert(element.integer("id"), object->id);
            objects.push_back(std::move(*object));
        }
    }
    for (const SourceObject& object : objects)
        result.drafts.push_back(importer.draft(object, result.ids));
    return result;
}

} // namespace ws::tiled
