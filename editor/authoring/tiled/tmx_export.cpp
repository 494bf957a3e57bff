#include "editor/authoring/tiled/tmx_export.h"

#include "core/files/atomic_write.h"
#include "core/files/limits.h"
#include "core/render/sprites.h"
#include "core/render/standing.h"
#include "core/world/map_loader.h"
#include "editor/authoring/tiled/tmx_tilesets.h"

#include <QDir>
#include <QtEndian>
#include <algorithm>
#include <cmath>

namespace ws::tiled {
namespace {

/// Larger layers are compressed, and no longer readable as text.
constexpr qint64 mostCsvCells = 512 * 512;

class TmxWriter {
public:
    TmxWriter(const State& state, const TileMap& map, const QString& imageFolder)
        : m_state(state), m_map(map), m_bounds(map.bounds()), m_xml(&m_bytes),
          m_tilesets(m_xml, state.world().assets(), map, imageFolder)
    {
    }

    /// The TMX file under `name`, and its images.
    Result<QMap<QString, QByteArray>> write(const QString& name)
    {
        findObjects();
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
        m_xml.writeStartDocument();
        startElement(m_xml, "map",
                     {{"version", u"1.8"_s},
                      {"orientation", u"orthogonal"_s},
                      {"renderorder", u"right-down"_s},
                      {"width", m_bounds.width()},
                      {"height", m_bounds.height()},
                      {"tilewidth", m_map.tileSize},
                      {"tileheight", m_map.tileSize},
                      {"infinite", 0},
                      {"nextlayerid", static_cast<int>(m_map.layers.size()) + 3},
                      {"nextobjectid", static_cast<int>(m_objects.size()) + 1}});
        writeProperties(m_map.id, {u"map"_s, u"overlay"_s, u"tiles"_s, u"tile-size"_s, u"hidden-layers"_s,
                                   u"locked-layers"_s, u"opacity"_s});
        if (const Status written = m_tilesets.writeTilesets(); !written)
            return written.failure();
        m_firstSprite = m_tilesets.writeCollection(m_sprites);
        writeLayers(false);
        writeObjects(true);
        writeObjects(false);
        writeLayers(true);
        m_xml.writeEndDocument();
        QMap<QString, QByteArray> files = m_tilesets.images();
        files.insert(name, m_bytes);
        return files;
    }

private:
    struct Object {
        Standing standing;
        qsizetype sprite = -1;
    };

    void findObjects()
    {
        Pictures pictures;
        Sprites sprites(pictures);
        QHash<std::pair<qint64, QPoint>, qsizetype> known;
        const QRect anywhere(QPoint(-limits::coordinate, -limits::coordinate),
                             QPoint(limits::coordinate, limits::coordinate));
        for (const Standing& standing : standingIn(m_state, {m_map.id}, anywhere)) {
            Sprite sprite = sprites.of(m_state, standing.id, {}, m_map.tileSize);
            if (sprite.picture.isNull() && isCharacter(standing.kind))
                sprite = sprites.marker(standing.kind, m_map.tileSize);
            const std::pair key(sprite.picture.cacheKey(), sprite.part.topLeft());
            if (!sprite.picture.isNull() && !known.contains(key)) {
                known.insert(key, m_sprites.size());
                m_sprites.append(sprite.picture.copy(sprite.part));
            }
            m_objects.push_back({standing, known.value(key, -1)});
        }
    }

    void writeProperties(const Id& id, const QStringList& leftOut)
    {
        QStringList names = m_state.definition().statedNames(id);
        names.removeIf([&](const QString& name) {
            return !isInherited(name) || leftOut.contains(name) || name.startsWith(u"img");
        });
        if (names.isEmpty())
            return;
        startElement(m_xml, "properties");
        for (const QString& name : std::as_const(names))
            writeEmpty(m_xml, "property", {{"name", name}, {"value", m_state.get(id, name)}});
        m_xml.writeEndElement();
    }

    void writeLayers(bool overlays)
    {
        for (size_t index = 0; index < m_map.layers.size(); ++index) {
            const TileMap::Layer& layer = m_map.layers[index];
            if (layer.isOverlay != overlays)
                continue;
            startElement(m_xml, "layer",
                         {{"id", ++m_lastLayer},
                          {"name", QFileInfo(layer.path).completeBaseName()},
                          {"width", m_bounds.width()},
                          {"height", m_bounds.height()},
                          {"opacity", layer.opacity},
                          {"visible", int(!layer.hidden)},
                          {"locked", int(layer.locked)}});
            writeCells(layer.file->cells, index == 0 && !overlays);
            m_xml.writeEndElement();
        }
    }

    void writeCells(const TileLayer& cells, bool isLowest)
    {
        const bool isText = qint64(m_bounds.width()) * m_bounds.height() <= mostCsvCells;
        QByteArray data;
        std::vector<Cell> row(m_bounds.width());
        for (int y = 0; y < m_bounds.height(); ++y) {
            cells.readRow({0, y}, row);
            data += isText ? "\n" : "";
            for (const Cell cell : row) {
                const quint32 gid = m_tilesets.gidOf(cell, isLowest);
                const quint32 stored = qToLittleEndian(gid);
                if (isText)
                    data += QByteArray::number(gid) + ',';
                else
                    data.append(reinterpret_cast<const char*>(&stored), sizeof stored);
            }
        }
        constexpr int sizePrefix = 4;
        if (isText)
            startElement(m_xml, "data", {{"encoding", u"csv"_s}});
        else
            startElement(m_xml, "data", {{"encoding", u"base64"_s}, {"compression", u"zlib"_s}});
        m_xml.writeCharacters(QString::fromLatin1(isText ? data.chopped(1) + '\n'
                                                         : qCompress(data).mid(sizePrefix).toBase64()));
        m_xml.writeEndElement();
    }

    /// Tiled draws an outline for an object without a picture, so those have a hidden layer.
    void writeObjects(bool withPictures)
    {
        const auto belongs = [&](const Object& object) { return (object.sprite >= 0) == withPictures; };
        if (!withPictures && std::none_of(m_objects.begin(), m_objects.end(), belongs))
            return;
        startElement(m_xml, "objectgroup",
                     {{"id", ++m_lastLayer},
                      {"name", withPictures ? u"objects"_s : u"unseen objects"_s},
                      {"draworder", u"index"_s},
                      {"visible", int(withPictures)}});
        const int side = m_map.tileSize;
        for (const Object& object : m_objects) {
            if (!belongs(object))
                continue;
            const Id& id = object.standing.id;
            const QSize size = withPictures ? m_sprites[object.sprite].size() : QSize(side, side);
            const QPointF corner = (object.standing.tile - m_map.origin) * side;
            const QString name = m_state.get(id, u"name");
            startElement(m_xml, "object",
                         {{"id", ++m_lastObject},
                          {"name", name.isEmpty() ? id : name},
                          {"type", builtInBaseOf(id)},
                          {"x", qRound(corner.x()) + (side - size.width()) / 2},
                          {"y", static_cast<int>(std::ceil(corner.y() - 0.5)) + (withPictures ? side : 0)},
                          {"width", size.width()},
                          {"height", size.height()}});
            if (withPictures)
                m_xml.writeAttribute(u"gid"_s, QString::number(m_firstSprite + object.sprite));
            writeProperties(id, {u"name"_s, u"frames"_s});
            m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
    }

    QString builtInBaseOf(const Id& id) const
    {
        const Definition& definition = m_state.definition();
        const QStringList lineage = definition.lineage(id);
        const auto base = std::find_if(lineage.begin(), lineage.end(), [&](const QString& name) {
            return definition.builtInBase(name) != nullptr;
        });
        return base == lineage.end() ? QString() : *base;
    }

    const State& m_state;
    const TileMap& m_map;
    QRect m_bounds;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml;
    TmxTilesets m_tilesets;
    std::vector<Object> m_objects;
    QList<QImage> m_sprites;
    quint32 m_firstSprite = 0;
    int m_lastLayer = 0;
    int m_lastObject = 0;
};

} // namespace
} // namespace ws::tiled

namespace ws {

Result<QStringList> exportTmx(const State& state, const TileMap& map, const QString& path)
{
    QStringList faults;
    for (const Diagnostic& fault : unreadableFiles(state.world(), map))
        faults.append(fault.toString());
    if (!faults.isEmpty())
        return Failure{faults.join(u'\n')};
    if (map.bounds().isEmpty())
        return Failure{Tr::tr("%1 has no layers.").arg(map.id)};
    const QFileInfo file(path);
    if (file.isDir())
        return Failure{Tr::tr("%1 is a folder; name the .tmx file to write.").arg(path)};
    const auto files =
        tiled::TmxWriter(state, map, file.completeBaseName() + u"-images"_s).write(file.fileName());
    if (!files)
        return files.failure();
    for (auto each = files->begin(); each != files->end(); ++each) {
        if (const Status written = writeAtomically(file.dir().filePath(each.key()), each.value()); !written)
            return written.failure();
    }
    QStringList untiled = state.children(map.id);
    untiled.removeIf([&](const Id& id) { return id == state.player() || state.tileIn(id, map.id); });
    QStringList scripted = state.children(map.id);
    scripted.removeIf([&](const Id& id) { return state.get(id, u"script").isEmpty(); });
    QStringList warnings;
    if (!untiled.isEmpty())
        warnings.append(Tr::tr("These have no tile, and are left out: %1.").arg(untiled.join(u", ")));
    if (!scripted.isEmpty())
        warnings.append(Tr::tr("Tiled shows these by their img, and not as their scripts may draw them: %1.")
                            .arg(scripted.join(u", ")));
    return warnings;
}

} // namespace ws
