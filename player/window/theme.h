#pragma once

#include "core/files/text.h"

#include <QColor>
#include <QPixmap>
#include <QWidget>

class QLabel;

/// The look that all of the player's widgets share.
namespace ws::theme {

constexpr QColor night(0x12, 0x10, 0x1c);
constexpr QColor surround(0x21, 0x1b, 0x2e); ///< Of a map that is smaller than the window.
constexpr QColor panel(0x1d, 0x1a, 0x2e, 0xf6);
constexpr QColor edge(0x8a, 0x76, 0x55);
constexpr QColor highlight(0x3d, 0x35, 0x58);
constexpr QColor ink(0xf4, 0xec, 0xd8);
constexpr QColor faintInk(0xb0, 0xa8, 0xbe);
constexpr QColor gold(0xf5, 0xc8, 0x5c);
constexpr QColor link(0x9c, 0xd4, 0xf0);
constexpr QColor alarm(0xff, 0x9a, 0x8a);

enum class Role { Body, Faint, Name, Heading, Logo, Alarm };

/// For the window, at a text size in percent.
QString styleSheet(int textSize);
/// A label that shows its text as text, and wraps it.
QLabel* makeLabel(const QString& text, Role role = Role::Body);
/// A button or menu would take `&` for a key.
QString withoutMnemonics(QString text);

/// The largest whole multiple of `image` that fits the room, or else the largest size of its shape that does.
QSize fittedSize(QSize image, QSize room);
/// At its fittedSize(), with hard pixels unless it had to shrink.
QPixmap fitted(const QImage& image, QSize box, double pixelRatio);

/// A framed plate.
class Panel : public QWidget {
public:
    explicit Panel(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ws::theme
