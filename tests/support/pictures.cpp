#include "tests/support/pictures.h"

#include "core/tiles/image_file.h"

#include <QPainter>

namespace ws::test {

QRgb tileColor(int tile)
{
    return qRgb(40 + tile * 53 % 200, 30 + tile * 97 % 200, 20 + tile * 29 % 200);
}

QImage tilesetImage(QSize grid, int side)
{
    QImage image(grid * side, QImage::Format_ARGB32);
    QPainter painter(&image);
    for (int tile = 0; tile < grid.width() * grid.height(); ++tile) {
        const QPoint corner = QPoint(tile % grid.width(), tile / grid.width()) * side;
        painter.fillRect(QRect(corner, QSize(side, side)), tileColor(tile));
        painter.fillRect(corner.x(), corner.y(), 1, 1, Qt::white);
        painter.fillRect(corner.x() + 1, corner.y(), 1, 1, Qt::black);
    }
    painter.end();
    return image;
}

QByteArray pngOf(const QImage& image)
{
    return *encodeImage(u".png"_s, image);
}

QByteArray tilesetPng(QSize grid, int side)
{
    return pngOf(tilesetImage(grid, side));
}

QByteArray plainPng(QSize size, QRgb color)
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(color);
    return pngOf(image);
}

QImage drawn(Renderer& renderer, const State& state, const View& view, double pixelRatio)
{
    QImage image(view.size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(0);
    QPainter painter(&image);
    renderer.draw(painter, state, view);
    painter.end();
    return image;
}

QImage drawnMap(const std::shared_ptr<const World>& world, const Id& map, bool showObjects)
{
    const QRect tiles = world->map(map)->bounds();
    const int side = world->map(map)->tileSize;
    Renderer renderer;
    return drawn(renderer, State(world),
                 {.place = map,
                  .origin = tiles.topLeft() * side,
                  .size = tiles.size() * side,
                  .showObjects = showObjects});
}

int largestDifference(const QImage& one, const QImage& other)
{
    if (one.size() != other.size())
        return 256;
    const QImage first = one.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage second = other.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (first == second)
        return 0;
    int largest = 0;
    const uchar* theirs = second.constBits();
    for (const uchar mine : std::span(first.constBits(), first.sizeInBytes()))
        largest = std::max(largest, std::abs(mine - *theirs++));
    return largest;
}

} // namespace ws::test
