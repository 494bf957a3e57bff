#pragma once

#include "core/render/pictures.h"
#include "core/world/tile_map.h"

#include <QMap>
#include <QVariant>
#include <QXmlStreamWriter>

namespace ws::tiled {

/// Writes a map's tilesets for Tiled, with images of their own that hold the tiles as they are drawn here.
class TmxTilesets {
public:
    /// `folder` is where the images go, as the TMX file names it.
    TmxTilesets(QXmlStreamWriter& xml, const Assets& assets, const TileMap& map, QString folder);

    Status writeTilesets();
    /// A collection of images, which takes the last numbers. Returns the global id of the first.
    quint32 writeCollection(const QList<QImage>& images);
    /// 0 if the cell is empty or its tileset has no such tile.
    quint32 gidOf(Cell cell, bool isLowest) const;
    /// The bytes of each image, by the path that the TMX file gives it.
    const QMap<QString, QByteArray>& images() const { return m_images; }

private:
    struct Written {
        quint32 first = 0;
        quint32 firstInLowest = 0;
        QSize grid;
        int columns = 0;

        std::optional<int> idOf(int tile) const;
    };

    quint32 writeTileset(const Tileset& tileset, const Written& written, bool isLowest);
    void writeTiles(const Tileset& tileset, const Written& written);
    void writeTerrain(const Terrain& terrain, const Written& written);
    void writeImage(const QString& name, const QImage& image);

    QXmlStreamWriter& m_xml;
    const Assets& m_assets;
    const TileMap& m_map;
    QString m_folder;
    Pictures m_pictures;
    std::vector<Written> m_written;
    quint32 m_nextGid = 1;
    QMap<QString, QByteArray> m_images;
};

/// Starts an element with those attributes.
void startElement(QXmlStreamWriter& xml, const char* name,
                  std::initializer_list<std::pair<const char*, QVariant>> attributes = {});
void writeEmpty(QXmlStreamWriter& xml, const char* name,
                std::initializer_list<std::pair<const char*, QVariant>> attributes = {});

} // namespace ws::tiled
