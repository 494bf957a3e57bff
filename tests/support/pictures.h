#pragma once

#include "core/render/renderer.h"

namespace ws::test {

/// The colour of tile N of tilesetPng(), away from its marked corner.
QRgb tileColor(int tile);
/// Plain tiles, each with a white pixel at its top left and a black one beside that, so that flips show.
QImage tilesetImage(QSize grid, int side = 16);
QByteArray tilesetPng(QSize grid, int side = 16);
QByteArray pngOf(const QImage& image);
QByteArray plainPng(QSize size, QRgb color);

/// What `renderer` draws on a transparent image of the view's size.
QImage drawn(Renderer& renderer, const State& state, const View& view, double pixelRatio = 1);
/// The whole of a map at its own size.
QImage drawnMap(const std::shared_ptr<const World>& world, const Id& map, bool showObjects = true);
/// The largest difference in any channel of any pixel; 256 if the sizes differ.
int largestDifference(const QImage& one, const QImage& other);

} // namespace ws::test
