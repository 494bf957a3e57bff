#pragma once

#include <QBrush>

class QPalette;

/// What the map, tileset and pixel editors draw under and over their pictures.
namespace ws {

/// Grey squares that suit the palette, to show what is transparent.
QBrush chequerboard(const QPalette& palette);
constexpr QColor chosenColor(255, 214, 64);
/// A frame that shows on any picture.
void drawBoldFrame(QPainter& painter, const QRectF& area, const QColor& color);
/// The left and top edges of the cells that fill `area`, one device pixel thick.
void drawGrid(QPainter& painter, const QRectF& area, QSize cells, const QColor& color);

} // namespace ws
