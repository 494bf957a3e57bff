#pragma once

#include <QIcon>

class QListWidget;

namespace ws {

/// Rows of icons with no text.
QListWidget* makeSwatchList(int side);
/// Pixel art at the size of an icon, unblurred.
QIcon crispIcon(const QImage& image, int side);

} // namespace ws
