#include "editor/views/canvas/marks.h"

#include <QPainter>
#include <QPalette>

namespace ws {

QBrush chequerboard(const QPalette& palette)
{
    constexpr int square = 8;
    const bool isDark = palette.window().color().lightness() < 128;
    QImage image(8 * square, 2 * square, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int grey = (isDark ? 66 : 222) + (x / square + y / square) % 2 * 16;
            image.setPixel(x, y, qRgb(grey, grey, grey));
        }
    }
    return {image};
}

void drawBoldFrame(QPainter& painter, const QRectF& area, const QColor& color)
{
    const QRectF inside = area.adjusted(1, 1, -1, -1);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 190), 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(inside);
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(inside);
}

void drawGrid(QPainter& painter, const QRectF& area, QSize cells, const QColor& color)
{
    const QTransform toDevice = painter.deviceTransform();
    const QRectF exact = toDevice.mapRect(area);
    const QRect pixels = exact.toRect();
    if (pixels.isEmpty())
        return;
    // Upright lines, drawn one by one, would take longer than the rest of a frame.
    QImage band(pixels.width(), 16, QImage::Format_ARGB32_Premultiplied);
    band.fill(Qt::transparent);
    QPainter bandPainter(&band);
    for (int x = 0; x < cells.width(); ++x)
        bandPainter.fillRect(qRound(exact.left() + x * exact.width() / cells.width()) - pixels.left(), 0, 1,
                             band.height(), color);
    bandPainter.end();

    painter.save();
    painter.setWorldTransform(toDevice.inverted() * painter.worldTransform());
    for (int y = pixels.top(); y <= pixels.bottom(); y += band.height())
        painter.drawImage(pixels.left(), y, band, 0, 0, -1, std::min(band.height(), pixels.bottom() + 1 - y));
    for (int y = 0; y < cells.height(); ++y)
        painter.fillRect(pixels.left(), qRound(exact.top() + y * exact.height() / cells.height()),
                         pixels.width(), 1, color);
    painter.restore();
}

} // namespace ws
