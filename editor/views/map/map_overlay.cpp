#include "editor/views/map/map_overlay.h"

#include "core/render/pictures.h"
#include "core/render/renderer.h"
#include "editor/views/canvas/marks.h"
#include "editor/views/map/map_canvas.h"

#include <QPainter>
#include <cmath>

namespace ws {

namespace {

/// How many tiles make a square of at least that many pixels.
int tilesPerSquare(double tilePixels, double pixels)
{
    return std::max(1, static_cast<int>(std::ceil(pixels / tilePixels)));
}

QRect blocksCovering(const QRect& tiles, int side)
{
    return {cellAt(tiles.topLeft(), {side, side}), cellAt(tiles.bottomRight(), {side, side})};
}

} // namespace

MapOverlay::MapOverlay(QPainter& painter, const MapCanvas& canvas)
    : m_painter(painter), m_canvas(canvas), m_visible(canvas.visibleTiles()),
      m_tilePixels(canvas.map().tileSize * canvas.zoom()), m_block(tilesPerSquare(m_tilePixels, 3))
{
}

void MapOverlay::grid()
{
    const QRect tiles = m_visible & m_canvas.map().bounds();
    if (m_tilePixels >= 6)
        drawGrid(m_painter, m_canvas.areaOf(tiles), tiles.size(), QColor(0, 0, 0, 70));
}

void MapOverlay::solids()
{
    const TileMap& map = m_canvas.map();
    const int side = tilesPerSquare(m_tilePixels, 8);
    const CellSet blocks = matchingCells(blocksCovering(m_visible & map.bounds(), side), [&](QPoint block) {
        for (size_t layer = 0; layer < map.layers.size(); ++layer)
            if (map.isSolid(map.cell(layer, block * side)))
                return true;
        return false;
    });
    wash(blocks, side, {255, 30, 30, 105});
    if (side == 1)
        edge(blocks, erasing);
}

void MapOverlay::border()
{
    m_painter.setPen(QPen(QColor(0, 0, 0, 150), 0));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(
        m_canvas.areaOf(m_canvas.map().bounds() & m_visible.adjusted(-1, -1, 1, 1)).adjusted(-1, -1, 0, 0));
}

CellSet MapOverlay::inBlocks(const CellSet& tiles) const
{
    const QRect shown = m_visible.adjusted(-m_block, -m_block, m_block, m_block) & tiles.bounds();
    if (m_block == 1 || shown.isEmpty())
        return tiles.clipped(shown);
    const QRect area = blocksCovering(shown, m_block);
    CellSet blocks;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (const CellSet::Span span : tiles.row(std::max(y * m_block, shown.top()))) {
            const QRect run = blocksCovering({span.begin, 0, span.end - span.begin, 1}, m_block);
            blocks.add(y, {std::max(run.left(), area.left()), std::min(run.right(), area.right()) + 1});
        }
    }
    return blocks;
}

std::vector<QRectF> MapOverlay::spansOf(const CellSet& blocks, int blockSide) const
{
    const QPointF zero = m_canvas.toView(QPointF());
    const double side = blockSide * m_tilePixels;
    std::vector<QRectF> areas;
    for (int y = blocks.bounds().top(); y <= blocks.bounds().bottom(); ++y)
        for (const CellSet::Span span : blocks.row(y))
            areas.emplace_back(zero + QPointF(span.begin, y) * side, QSizeF(span.end - span.begin, 1) * side);
    return areas;
}

void MapOverlay::wash(const CellSet& blocks, int blockSide, const QColor& color)
{
    for (const QRectF& area : spansOf(blocks, blockSide)) {
        m_painter.fillRect(area, color);
        m_reach |= area;
    }
}

void MapOverlay::edge(const CellSet& blocks, const QColor& color)
{
    // The outline of anything more ragged is slow to draw, and hides the map.
    constexpr size_t mostSpans = 1000;
    const std::vector<QRectF> spans = spansOf(blocks, m_block);
    if (spans.size() > mostSpans)
        return;
    QList<QLineF> lines;
    for (const QRectF& area : spans) {
        lines << QLineF(area.topLeft(), area.bottomLeft()) << QLineF(area.topRight(), area.bottomRight());
        m_reach |= area;
    }
    for (const QRectF& area : spansOf(blocks.subtracted(blocks.translated({0, 1})), m_block))
        lines << QLineF(area.topLeft(), area.topRight());
    for (const QRectF& area : spansOf(blocks.subtracted(blocks.translated({0, -1})), m_block))
        lines << QLineF(area.bottomLeft(), area.bottomRight());
    // A shadow keeps the line in sight on light ground.
    m_painter.translate(1, 1);
    m_painter.setPen(QPen(QColor(0, 0, 0, 130), 0));
    m_painter.drawLines(lines);
    m_painter.translate(-1, -1);
    m_painter.setPen(QPen(color, 0));
    m_painter.drawLines(lines);
}

void MapOverlay::tint(const CellSet& tiles, const QColor& color)
{
    const CellSet blocks = inBlocks(tiles);
    wash(blocks, m_block, {color.red(), color.green(), color.blue(), 80});
    edge(blocks, color.lighter(170));
}

void MapOverlay::outline(const CellSet& tiles, const QColor& color)
{
    edge(inBlocks(tiles), color);
}

void MapOverlay::frames(const std::vector<ObjectOnTile>& objects, QPoint offset, const QColor& color)
{
    constexpr size_t mostFrames = 400;
    if (objects.size() > mostFrames) {
        CellSet tiles;
        for (const ObjectOnTile& object : objects)
            if (const QPoint tile = object.tile + offset; m_visible.contains(tile))
                tiles.add(blocksCovering({tile, tile}, m_block));
        wash(tiles, m_block, {color.red(), color.green(), color.blue(), 150});
        return;
    }
    const double grown = std::max(2.0, (12 - m_tilePixels) / 2);
    for (const ObjectOnTile& object : objects) {
        const QPoint tile = object.tile + offset;
        if (!m_visible.contains(tile))
            continue;
        const QRectF area = m_canvas.areaOf({tile, tile}).adjusted(-grown, -grown, grown, grown);
        drawBoldFrame(m_painter, area, color);
        m_reach |= area;
    }
}

void MapOverlay::ghost(const Pattern& pattern, const CellSet& tiles)
{
    for (size_t plane = 0; plane < pattern.stamp().planes.size(); ++plane)
        ghost(pattern.stamp().numbering, tiles, [&](QPoint tile) { return pattern.at(plane, tile); });
    outline(tiles, Qt::white);
}

void MapOverlay::ghost(const TileMap& numbering, const CellSet& tiles,
                       const std::function<Cell(QPoint)>& cellAt)
{
    constexpr qint64 mostTiles = 4000;
    if (m_block > 1 || tiles.clipped(m_visible).count() > mostTiles) {
        wash(inBlocks(tiles), m_block, {255, 255, 255, 90});
        return;
    }
    Workbench& workbench = m_canvas.workbench();
    QHash<Cell, QImage> images;
    // In whole device pixels, and shrunk as the map's tiles are: the painter's own shrinking drops pixels,
    // and other ones with each clip.
    const QTransform toDevice = m_painter.deviceTransform();
    const int side = std::max(1, qRound(m_tilePixels * toDevice.m11()));
    m_painter.save();
    m_painter.setWorldTransform(toDevice.inverted() * m_painter.worldTransform());
    m_painter.setOpacity(0.8);
    tiles.forEach(m_visible, [&](QPoint tile) {
        const Cell cell = cellAt(tile);
        if (!images.contains(cell)) {
            const QImage image = workbench.renderer().tileImage(m_canvas.state().world(), numbering, cell);
            images.insert(cell, image.width() > side ? resizedImage(image, {side, side}) : image);
        }
        const QPoint corner = toDevice.map(m_canvas.areaOf({tile, tile}).topLeft()).toPoint();
        m_painter.drawImage(QRect(corner, QSize(side, side)), images[cell]);
    });
    m_painter.restore();
    m_reach |= m_canvas.areaOf(tiles.bounds());
}

void MapOverlay::label(QPoint tile, const QString& text, const QColor& color)
{
    if (!m_visible.contains(tile))
        return;
    const QFontMetrics metrics = m_painter.fontMetrics();
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, 240);
    const QRectF anchor = m_canvas.areaOf({tile, tile});
    QRectF box(0, 0, metrics.horizontalAdvance(shown) + 12, metrics.height() + 4);
    box.moveCenter({anchor.center().x(), anchor.top() - box.height() / 2 - 5});
    box.moveLeft(std::max(0.0, std::min(box.left(), m_canvas.viewport()->width() - box.width())));
    if (box.top() < 0)
        box.moveTop(anchor.bottom() + 5);
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawRoundedRect(box, 4, 4);
    m_painter.setPen(Qt::white);
    m_painter.drawText(box, Qt::AlignCenter, shown);
    m_painter.restore();
    m_reach |= box;
}

void MapOverlay::measure(const QRect& box, QPoint tile)
{
    if (box.width() > 1 || box.height() > 1)
        label(tile, u"%1 × %2"_s.arg(box.width()).arg(box.height()));
}

QRect MapOverlay::takeReach()
{
    constexpr int pens = 3;
    const QRectF reach = std::exchange(m_reach, {});
    return reach.isEmpty()
               ? QRect()
               : (reach.adjusted(-pens, -pens, pens, pens) & m_canvas.viewport()->rect()).toAlignedRect();
}

} // namespace ws
