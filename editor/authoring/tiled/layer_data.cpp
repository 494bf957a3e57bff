#include "editor/authoring/tiled/layer_data.h"

#include "core/files/limits.h"

#include <QtEndian>
#include <algorithm>
#include <zlib.h>
#include <zstd.h>

namespace ws::tiled {
namespace {

/// Only hexagonal maps turn their tiles by it.
constexpr quint32 hexagonalTurn = 0x10000000;
/// More than deflate or zstd achieves on a layer, which keeps a few bytes from claiming a large buffer.
constexpr qsizetype bestCompression = 40'000;

/// Of zlib or gzip data. Empty unless it has exactly that size.
QByteArray inflated(QByteArray bytes, qsizetype size)
{
    constexpr int eitherHeader = MAX_WBITS + 32;
    QByteArray result(size, Qt::Uninitialized);
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(result.data()),
                    .avail_out = static_cast<uInt>(size)};
    const bool isWhole = inflateInit2(&stream, eitherHeader) == Z_OK &&
                         inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? result : QByteArray();
}

QByteArray unzstd(const QByteArray& bytes, qsizetype size)
{
    QByteArray result(size, Qt::Uninitialized);
    return ZSTD_decompress(result.data(), size, bytes.constData(), bytes.size()) == static_cast<size_t>(size)
               ? result
               : QByteArray();
}

Result<std::vector<quint32>> gidsFromBase64(const QString& text, const QString& compression, qsizetype count)
{
    QByteArray bytes = QByteArray::fromBase64(text.toLatin1());
    const qsizetype size = std::min(count * 4, bytes.size() * bestCompression);
    if (compression == u"zlib" || compression == u"gzip")
        bytes = inflated(bytes, size);
    else if (compression == u"zstd")
        bytes = unzstd(bytes, size);
    else if (!compression.isEmpty())
        return Failure{Tr::tr("the compression \"%1\" is unknown").arg(compression)};
    if (bytes.isEmpty() && !compression.isEmpty())
        return Failure{Tr::tr("its %1 data is damaged, or not of the layer's size").arg(compression)};
    std::vector<quint32> gids(bytes.size() / 4);
    for (size_t index = 0; index < gids.size(); ++index)
        gids[index] = qFromLittleEndian<quint32>(bytes.constData() + 4 * index);
    return gids;
}

Result<std::vector<quint32>> gidsFromCsv(QStringView text)
{
    std::vector<quint32> gids;
    for (const QStringView field : text.trimmed().tokenize(u',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        gids.push_back(static_cast<quint32>(field.trimmed().toLongLong(&isNumber)));
        if (!isNumber)
            return Failure{Tr::tr("\"%1\" is not a tile number").arg(field.trimmed().left(20))};
    }
    return gids;
}

/// `holder` is the `data` element itself, or one of its chunks.
Status writeCells(const Element& data, const Element& holder, const QRect& area, LayerCells& cells)
{
    const qsizetype count = qsizetype(area.width()) * area.height();
    const QString encoding = holder.gids.empty() ? data.string("encoding") : QString();
    Result<std::vector<quint32>> gids = holder.gids;
    if (encoding == u"base64")
        gids = gidsFromBase64(holder.text, data.string("compression"), count);
    else if (encoding == u"csv")
        gids = gidsFromCsv(holder.text);
    else if (!encoding.isEmpty())
        return Failure{Tr::tr("the encoding \"%1\" is unknown").arg(encoding)};
    if (!gids)
        return gids.failure();
    if (static_cast<qsizetype>(gids->size()) != count)
        return Failure{Tr::tr("it has %1 tiles, and its size asks for %2").arg(gids->size()).arg(count)};
    std::transform(gids->begin(), gids->end(), gids->begin(), cellOfGid);
    for (int y = 0; y < area.height(); ++y)
        cells.gids.writeRow(area.topLeft() - cells.corner + QPoint(0, y),
                            std::span(*gids).subspan(qsizetype(y) * area.width(), area.width()));
    return {};
}

QRect chunkArea(const Element& chunk)
{
    return {chunk.integer("x"), chunk.integer("y"), std::max(0, chunk.integer("width")),
            std::max(0, chunk.integer("height"))};
}

} // namespace

QSet<int> LayerCells::distinctGids() const
{
    QSet<int> found;
    std::vector<Cell> row(gids.size().width());
    for (int y = 0; y < gids.size().height(); ++y) {
        gids.readRow({0, y}, row);
        for (const Cell cell : row) {
            if (cell != emptyCell)
                found.insert(tileNumber(cell));
        }
    }
    return found;
}

Cell cellOfGid(quint32 gid)
{
    gid &= ~hexagonalTurn;
    return tileNumber(gid) == 0 ? emptyCell : gid;
}

Status checkMapSize(const QRect& tiles)
{
    if (std::max(tiles.width(), tiles.height()) > limits::mapSide)
        return Failure{Tr::tr("it is %1 by %2 tiles, past the map size limit of %3 by %3")
                           .arg(tiles.width())
                           .arg(tiles.height())
                           .arg(limits::mapSide)};
    if (!tiles.isEmpty() && !QRect(QPoint(-limits::coordinate, -limits::coordinate),
                                   QPoint(limits::coordinate, limits::coordinate))
                                 .contains(tiles))
        return Failure{Tr::tr("it lies past the coordinate limit of %1").arg(limits::coordinate)};
    return {};
}

Result<LayerCells> readLayerCells(const Element& layer)
{
    const Element& data = layer.child("data");
    std::vector<std::pair<const Element*, QRect>> parts;
    for (const Element& chunk : data.children) {
        if (chunk.name == u"chunk")
            parts.emplace_back(&chunk, chunkArea(chunk));
    }
    if (parts.empty() && (!data.gids.empty() || !QStringView(data.text).trimmed().isEmpty()))
        parts.emplace_back(&data, chunkArea(layer));
    std::erase_if(parts, [](const auto& part) { return part.second.isEmpty(); });

    QRect area;
    for (const auto& part : parts)
        area |= part.second;
    const auto failure = [&](const Status& status, const Element& where) {
        return Failure{
            Tr::tr("the layer \"%1\" cannot be read: %2").arg(layer.string("name"), status.error()),
            where.line};
    };
    if (const Status fits = checkMapSize(area); !fits)
        return failure(fits, layer);
    LayerCells cells{area.topLeft(), TileLayer(area.size())};
    for (const auto& [holder, part] : parts) {
        if (const Status written = writeCells(data, *holder, part, cells); !written)
            return failure(written, *holder);
    }
    return cells;
}

} // namespace ws::tiled
