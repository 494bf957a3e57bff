// What a script's `draw` can paint.

#include "core/script/call.h"

namespace ws::script {
namespace {

constexpr int drawingCost = 1000;
constexpr int longestDrawnText = 200;

Returned paint(const Arguments& given, std::function<void(Canvas&)> stroke)
{
    given.call.drawing.push_back(std::move(stroke));
    return {};
}

QColor colorIn(const Arguments& given, size_t index)
{
    const QColor color = given.has(index) ? QColor::fromString(given.text(index)) : QColor(Qt::white);
    if (!color.isValid())
        given.refuse(Tr::tr("a colour is written like \"#ff8800\" or \"orange\""));
    return color;
}

QPoint offsetIn(const Arguments& given, size_t index)
{
    return given.has(index) ? given.point(index) : QPoint();
}

Returned drawImage(const Arguments& given)
{
    return paint(given,
                 [name = given.text(0), at = offsetIn(given, 1)](Canvas& canvas) { canvas.image(name, at); });
}

Returned drawTile(const Arguments& given)
{
    const auto cell = static_cast<Cell>(given.integer(0));
    return paint(given, [cell, at = offsetIn(given, 1)](Canvas& canvas) { canvas.tile(cell, at); });
}

Returned drawRectangle(const Arguments& given)
{
    const QPoint corner = given.point(0);
    const QPoint size = given.point(2);
    return paint(given, [area = QRect(corner, QSize(size.x(), size.y())),
                         color = colorIn(given, 4)](Canvas& canvas) { canvas.rectangle(area, color); });
}

Returned drawText(const Arguments& given)
{
    return paint(given, [text = given.text(0).left(longestDrawnText), at = offsetIn(given, 1),
                         color = colorIn(given, 3)](Canvas& canvas) { canvas.text(text, at, color); });
}

} // namespace

const std::vector<HostFunction>& canvasFunctions()
{
    static const std::vector<HostFunction> functions{
        {"sprite", [](const Arguments& given) { return paint(given, &Canvas::sprite); }, drawingCost},
        {"image", drawImage, drawingCost},
        {"tile", drawTile, drawingCost},
        {"rectangle", drawRectangle, drawingCost},
        {"text", drawText, drawingCost},
    };
    return functions;
}

} // namespace ws::script
