#include "editor/views/tileset/tile_sheet.h"

#include "core/tiles/image_file.h"
#include "editor/painting/shapes.h"
#include "editor/painting/tilesets.h"
#include "editor/views/canvas/marks.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <cmath>

namespace ws {

namespace {

QImage packedTiles(const Tileset& tileset, const QImage& stored)
{
    QImage image = withTransparency(tileset.imagePath, stored);
    if (tileset.colorKey.isValid())
        image = withColorKey(image, tileset.colorKey.rgb());
    const QRect places({0, 0}, tileset.gridOf(image.size()));
    if (places.isEmpty() || (tileset.margin == 0 && tileset.spacing == 0))
        return image;
    QImage packed(places.size() * tileset.tileSize, image.format());
    QPainter painter(&packed);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    CellSet(places).forEach(places, [&](QPoint place) {
        painter.drawImage(place * tileset.tileSize, image, tileArea(tileset, place));
    });
    return packed;
}

} // namespace

TileSheet::TileSheet(QWidget* parent) : ZoomCanvas(Edges::Tight, parent)
{
    setAccessibleName(tr("Tiles"));
}

void TileSheet::setTileset(const Tileset& tileset, const QImage& image)
{
    const QString source = tilesetKey(tileset) + tileset.colorKey.name() + QString::number(image.cacheKey());
    const bool isAnother = tileset.imagePath != m_tileset.imagePath;
    const QRect oldContent = contentRect();
    const bool looksTheSame = source == m_source && tileset.columns == m_tileset.columns;
    m_tileset = tileset;
    m_imageSize = image.size();
    if (std::exchange(m_source, source) != source)
        m_tiles = packedTiles(tileset, image);
    m_selection = isAnother ? QRect() : m_selection & QRect({0, 0}, grid());
    if (isAnother)
        resetView();
    else if (contentRect() != oldContent)
        contentResized();
    else if (!looksTheSame)
        viewport()->update();
}

void TileSheet::setFrameSize(QSize size)
{
    m_frameSize = size;
    viewport()->update();
}

QSize TileSheet::tileSize() const
{
    return m_frameSize.isEmpty() ? QSize(m_tileset.tileSize, m_tileset.tileSize) : m_frameSize;
}

QSize TileSheet::grid() const
{
    return m_frameSize.isEmpty() ? m_tileset.gridOf(m_imageSize)
                                 : QSize(m_imageSize.width() / m_frameSize.width(),
                                         m_imageSize.height() / m_frameSize.height());
}

QRect TileSheet::pixelsOf(const QRect& places) const
{
    const QSize tile = tileSize();
    return {places.x() * tile.width(), places.y() * tile.height(), places.width() * tile.width(),
            places.height() * tile.height()};
}

QRect TileSheet::sourceOf(QPoint place) const
{
    return m_frameSize.isEmpty() ? tileArea(m_tileset, place) : pixelsOf({place, place});
}

std::optional<int> TileSheet::tileAt(QPoint place) const
{
    const int columns = columnsOf(m_tileset, m_imageSize);
    if (!QRect({0, 0}, grid()).contains(place) || place.x() >= columns)
        return std::nullopt;
    return place.y() * columns + place.x();
}

QPoint TileSheet::placeOf(int tile) const
{
    const int columns = columnsOf(m_tileset, m_imageSize);
    return {tile % columns, tile / columns};
}

QImage TileSheet::imageOf(const QRect& places) const
{
    return m_tiles.copy(pixelsOf(places));
}

QRectF TileSheet::areaOf(QPoint place) const
{
    return toView(QRectF(pixelsOf({place, place})));
}

std::optional<int> TileSheet::selectedTile() const
{
    return m_selection.isEmpty() ? std::nullopt : tileAt(m_selection.topLeft());
}

void TileSheet::setSelection(const QRect& places)
{
    m_selection = places & QRect({0, 0}, grid());
    if (!m_selection.isEmpty())
        reveal(m_selection.topLeft());
    viewport()->update();
}

void TileSheet::reveal(QPoint place)
{
    if (isVisible() && !QRectF(viewport()->rect()).contains(areaOf(place)))
        centreOn(toContent(areaOf(place).center()));
}

QRect TileSheet::contentRect() const
{
    return pixelsOf({{0, 0}, grid()});
}

void TileSheet::placeView()
{
    // Room is left for the scroll bar, whose coming and going would otherwise change the zoom for ever.
    const double room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width();
    const double filling = room / std::max(1, contentRect().width());
    const double largest = static_cast<double>(m_largestTile) / m_tileset.tileSize;
    const double zoom = std::clamp(filling, largest / 2, largest);
    lookAt(zoom >= 2 ? std::floor(zoom)
                     : std::max(1.0, std::floor(zoom * m_tileset.tileSize)) / m_tileset.tileSize,
           {0, 0});
}

QPoint TileSheet::placeAt(const Pointer& pointer) const
{
    return cellAt(pointer.at, tileSize());
}

void TileSheet::pressed(const Pointer& pointer)
{
    m_selectionBefore = m_selection;
    if (!tileAt(placeAt(pointer)))
        return;
    m_anchor = pointer.shift() && !m_selection.isEmpty() ? m_selection.topLeft() : placeAt(pointer);
    TileSheet::dragged(pointer);
}

void TileSheet::dragged(const Pointer& pointer)
{
    if (m_anchor && (!m_isSingle || tileAt(placeAt(pointer))))
        m_selection =
            boxAround(m_isSingle ? placeAt(pointer) : *m_anchor, placeAt(pointer)) & QRect({0, 0}, grid());
}

void TileSheet::released(const Pointer&)
{
    if (std::exchange(m_anchor, std::nullopt))
        emit chosen(m_selection);
}

void TileSheet::cancelled()
{
    if (std::exchange(m_anchor, std::nullopt))
        m_selection = m_selectionBefore;
}

bool TileSheet::doubleClicked(const Pointer& pointer)
{
    if (tileAt(placeAt(pointer)))
        emit activated(placeAt(pointer));
    return true;
}

void TileSheet::keyPressEvent(QKeyEvent* event)
{
    const std::optional<QPoint> step = arrowStep(*event);
    if (!step || isDragging()) {
        ZoomCanvas::keyPressEvent(event);
        return;
    }
    const QPoint place = m_selection.isEmpty() ? QPoint(0, 0) : m_selection.topLeft() + *step;
    if (tileAt(place)) {
        setSelection({place, place});
        emit chosen(m_selection);
    }
}

void TileSheet::paintMarks(QPainter&, int, const QRectF&) const {}

void TileSheet::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    paintBackdrop(painter);
    const QSize tile = tileSize();
    const QRect places =
        boxAround(cellAt(visibleContent().topLeft(), tile), cellAt(visibleContent().bottomRight(), tile)) &
        QRect({0, 0}, grid());
    if (places.isEmpty())
        return;
    const QRect pixels = pixelsOf(places);
    painter.drawImage(toView(QRectF(pixels)), m_tiles, pixels);

    if (tile.width() * zoom() >= 8) {
        drawGrid(painter, toView(QRectF(pixels)), places.size(), QColor(0, 0, 0, 45));
        CellSet(places).forEach(places, [&](QPoint place) {
            const QRectF area = areaOf(place);
            if (const std::optional<int> number = tileAt(place))
                paintMarks(painter, *number, area);
            else
                painter.fillRect(area, QBrush(Qt::gray, Qt::Dense4Pattern));
        });
    }
    if (const std::optional<Pointer> over = pointer(); over && tileAt(placeAt(*over)))
        painter.fillRect(areaOf(placeAt(*over)), QColor(255, 255, 255, 70));
    if (!m_selection.isEmpty())
        drawBoldFrame(painter, areaOf(m_selection.topLeft()) | areaOf(m_selection.bottomRight()),
                      chosenColor);
}

} // namespace ws
