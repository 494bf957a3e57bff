#include "editor/authoring/tiled/layer_cutter.h"

#include "core/files/limits.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

namespace ws::tiled {
namespace {

constexpr qint64 mostPiecesLaid = 100'000'000;
constexpr size_t mostPiles = 1'000'000;
constexpr qint64 mostStampBytes = 512 << 20;

Failure tooManyPieces()
{
    return {Tr::tr("its tiles do not fit the grid, and cutting them to it would pass the image size limit of "
                   "%1 by %1")
                .arg(limits::imageSide)};
}

int cellAt(int pixel, int tileSize)
{
    return static_cast<int>(std::floor(double(pixel) / tileSize));
}

QImage tinted(const QImage& image, const QColor& tint)
{
    QImage result = image;
    auto* pixels = reinterpret_cast<QRgb*>(result.bits());
    std::transform(pixels, pixels + result.width() * result.height(), pixels, [&](QRgb color) {
        const auto times = [](int a, int b) { return (a * b + 127) / 255; };
        return qRgba(times(qRed(color), tint.red()), times(qGreen(color), tint.green()),
                     times(qBlue(color), tint.blue()), qAlpha(color));
    });
    return result;
}

} // namespace

LayerCutter::LayerCutter(Importing& importing, MapTiles& tiles, const QRect& bounds, QString renderOrder)
    : m_importing(importing), m_tiles(tiles), m_bounds(bounds), m_renderOrder(std::move(renderOrder))
{
}

Result<int> LayerCutter::stampOf(const SourceLayer& layer, Cell gid)
{
    if (const auto known = m_stampsOfLayer.constFind(gid); known != m_stampsOfLayer.cend())
        return *known;
    const MapTiles::Tile tile = m_tiles.find(gid);
    if (tile.tileset != nullptr && tile.tileset->source.failure())
        return *tile.tileset->source.failure();
    Stamp stamp{tile.image()};
    if (stamp.image.isNull()) {
        m_importing.warn(Tr::tr("The layer \"%1\" has tiles that no tileset holds; their cells are empty.")
                             .arg(layer.name()));
        return -1;
    }
    const int side = m_tiles.tileSize();
    const SourceTileset& source = tile.tileset->source;
    QSize room = stamp.image.size();
    if (source.element().string("tilerendersize") == u"grid") {
        room = {side, side};
        const bool keepsShape = source.element().string("fillmode") == u"preserve-aspect-fit";
        stamp.image = stamp.image.scaled(room, keepsShape ? Qt::KeepAspectRatio : Qt::IgnoreAspectRatio);
    }
    const QSize spare = (room - stamp.image.size()) / 2;
    stamp.corner = layer.offset.toPoint() + source.offset() +
                   QPoint(spare.width(), side - room.height() + spare.height());
    if (layer.tint != Qt::white)
        stamp.image = tinted(stamp.image, layer.tint);
    else if (stamp.corner.x() % side == 0 && stamp.corner.y() % side == 0 &&
             stamp.image.size() == QSize(side, side))
        stamp.cell = tile.cell();
    if (!stamp.cell) {
        m_importing.warn(Tr::tr("The layer \"%1\" has tiles that are tinted or do not fit the grid. They are "
                                "cut into new tiles that look the same, and are neither solid nor animated.")
                             .arg(layer.name()));
    }
    m_stampBytes += stamp.image.sizeInBytes();
    if (m_stampBytes > mostStampBytes)
        return tooManyPieces();
    m_stamps.push_back(stamp);
    return *m_stampsOfLayer.insert(gid, static_cast<int>(m_stamps.size()) - 1);
}

Status LayerCutter::lay(int stamp, QPoint cell, TileLayer& piles)
{
    const int side = m_tiles.tileSize();
    const QRect pixels(m_stamps[stamp].corner, m_stamps[stamp].image.size());
    const QRect covered = QRect(QPoint(cellAt(pixels.left(), side), cellAt(pixels.top(), side)),
                                QPoint(cellAt(pixels.right(), side), cellAt(pixels.bottom(), side))) &
                          m_bounds.translated(-cell);
    if (!m_stamps[stamp].cell)
        m_piecesLaid += qint64(covered.width()) * covered.height();
    if (m_piecesLaid > mostPiecesLaid || m_piles.size() > mostPiles)
        return tooManyPieces();
    for (int y = covered.top(); y <= covered.bottom(); ++y) {
        for (int x = covered.left(); x <= covered.right(); ++x) {
            const QPoint target = cell + QPoint(x, y) - m_bounds.topLeft();
            const Pile pile{piles.at(target), stamp, pixels.topLeft() - QPoint(x, y) * side};
            auto number = m_pileNumbers.constFind(pile);
            if (number == m_pileNumbers.cend()) {
                number = m_pileNumbers.insert(pile, static_cast<Cell>(m_piles.size()));
                m_piles.push_back(pile);
            }
            piles.set(target, *number);
        }
    }
    return {};
}

QImage LayerCutter::imageOf(Cell pile) const
{
    QImage image(m_tiles.tileSize(), m_tiles.tileSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    for (; pile != emptyCell; pile = m_piles[pile].below)
        painter.drawImage(m_piles[pile].at, m_stamps[m_piles[pile].stamp].image);
    painter.end();
    return image;
}

Cell LayerCutter::cellOf(Cell pile)
{
    if (const std::optional<Cell> own = m_stamps[m_piles[pile].stamp].cell;
        own && m_piles[pile].below == emptyCell)
        return *own;
    const QImage image = imageOf(pile);
    const QByteArray pixels(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
    if (pixels.count('\0') == pixels.size())
        return emptyCell;
    if (!m_pieceCells.contains(pixels)) {
        m_pieceCells.insert(pixels, m_tiles.nextFirst() + m_pieces.size());
        m_pieces.append(pixels);
    }
    return m_pieceCells[pixels];
}

Result<TileLayer> LayerCutter::convert(const SourceLayer& layer, const LayerCells& cells)
{
    m_stamps.clear();
    m_stampsOfLayer.clear();
    m_stampBytes = 0;
    m_piles.clear();
    m_pileNumbers.clear();
    const QSize size = cells.gids.size();
    const bool fromRight = m_renderOrder.startsWith(u"left");
    const bool fromBottom = m_renderOrder.endsWith(u"up");
    TileLayer result(m_bounds.size());
    for (int row = 0; row < size.height(); ++row) {
        for (int column = 0; column < size.width(); ++column) {
            const QPoint cell(fromRight ? size.width() - 1 - column : column,
                              fromBottom ? size.height() - 1 - row : row);
            const Cell gid = cells.gids.at(cell);
            const Result<int> stamp = gid == emptyCell ? -1 : stampOf(layer, gid);
            if (!stamp)
                return stamp.failure();
            if (const Status laid = *stamp < 0 ? Status() : lay(*stamp, cells.corner + cell, result); !laid)
                return laid.failure();
        }
    }

    const qsizetype across = limits::imageSide / m_tiles.tileSize();
    std::vector<std::optional<Cell>> cellsOfPiles(m_piles.size());
    std::vector<Cell> row(m_bounds.width());
    for (int y = 0; y < m_bounds.height(); ++y) {
        result.readRow({0, y}, row);
        for (Cell& cell : row) {
            if (cell == emptyCell)
                continue;
            std::optional<Cell>& known = cellsOfPiles[cell];
            cell = known ? *known : known.emplace(cellOf(cell));
            if (m_pieces.size() > across * across)
                return tooManyPieces();
        }
        result.writeRow({0, y}, row);
    }
    return result;
}

Status LayerCutter::finish()
{
    if (m_pieces.isEmpty())
        return {};
    const int side = m_tiles.tileSize();
    return m_tiles.addGenerated(m_importing.place() + u"-pieces"_s, m_pieces.size(), [&](qsizetype index) {
        return QImage(reinterpret_cast<const uchar*>(m_pieces.at(index).constData()), side, side,
                      QImage::Format_ARGB32_Premultiplied);
    });
}

} // namespace ws::tiled
