#include "editor/views/tileset/pixel_canvas.h"

#include "editor/views/canvas/marks.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

namespace ws {

PixelCanvas::PixelCanvas(Document& document, QString path)
    : ZoomCanvas(Edges::Loose), m_document(document), m_path(std::move(path)), m_picture(m_path, {})
{
    setAccessibleName(tr("Pixels"));
    setToolCursor(Qt::CrossCursor);
    connect(&document, &Document::changed, this, [this](const DocumentChange& change) {
        if (change.paths.contains(m_path))
            reload();
    });
    reload();
}

void PixelCanvas::reload()
{
    const QRect before = contentRect();
    m_picture = Picture(m_path, m_document.world()->assets().image(m_path).valueOr({}), m_colorKey);
    m_shown = m_picture.shown(contentRect());
    m_selection &= contentRect();
    if (contentRect() != before)
        contentResized();
    viewport()->update();
    emit pictureChanged();
}

void PixelCanvas::setArea(const QRect& area, const QColor& colorKey)
{
    cancelDrag();
    m_area = area;
    m_colorKey = colorKey;
    m_selection = {};
    m_lastClick.reset();
    reload();
    resetView();
}

QRect PixelCanvas::contentRect() const
{
    const QRect whole = m_picture.stored().rect();
    return m_area.intersects(whole) ? m_area & whole : whole;
}

void PixelCanvas::setTool(Tool tool)
{
    m_tool = tool;
    emit settingsChanged();
}

void PixelCanvas::setColor(QRgb color)
{
    m_color = color;
    if (m_tool == Tool::Eraser || m_tool == Tool::Select)
        m_tool = Tool::Pencil;
    emit settingsChanged();
}

bool PixelCanvas::canDraw()
{
    const Status writable = canDrawOn(m_path, m_picture.stored());
    if (!writable)
        emit refused(writable.error());
    return static_cast<bool>(writable);
}

void PixelCanvas::change(const QString& label, const std::function<void(Picture&)>& apply)
{
    if (!canDraw())
        return;
    Picture changed = m_picture;
    apply(changed);
    if (changed.stored() == m_picture.stored())
        return;
    Edit edit(m_document, label);
    edit.setImage(m_path, changed.stored());
    edit.commit();
}

void PixelCanvas::turn(Turn turn)
{
    if (turnedSize(target().size(), turn) != target().size())
        emit refused(tr("Only a square can be rotated. Select one first."));
    else
        change(tr("Turn Pixels"), [&](Picture& picture) { picture.turn(target(), turn); });
}

void PixelCanvas::shift(QPoint offset)
{
    change(tr("Shift Pixels"), [&](Picture& picture) { picture.shift(target(), offset); });
}

void PixelCanvas::pressed(const Pointer& pointer)
{
    const Tool tool = pointer.button == Qt::RightButton ? Tool::Picker : m_tool;
    if (tool != Tool::Picker && tool != Tool::Select && !canDraw())
        return;
    const QPoint pixel = cellAt(pointer.at, {1, 1});
    m_drag = Drag{tool, m_picture, pixel, pointer.shift() ? m_lastClick.value_or(pixel) : pixel};
    dragged(pointer);
}

CellSet PixelCanvas::strokeTo(const Pointer& pointer)
{
    const QPoint start = m_drag->start;
    const QPoint pixel = cellAt(pointer.at, {1, 1});
    const QRect box = boxAround(start, pointer.shift() ? squareCorner(start, pixel) : pixel);
    switch (m_drag->tool) {
    case Tool::Line:
        return lineCells(start, pointer.shift() ? straightEnd(start, pixel) : pixel);
    case Tool::Rectangle:
        return pointer.control() ? CellSet(box) : CellSet(box).outline();
    case Tool::Ellipse:
        return pointer.control() ? ellipseCells(box) : ellipseCells(box).outline();
    case Tool::Fill:
        if (m_drag->drawn.isEmpty()) {
            const Picture& before = m_drag->before;
            m_drag->drawn =
                floodCells(target(), start,
                           rowsWhere(target(), [&](QPoint at) { return before.at(at) == before.at(start); }));
        }
        return m_drag->drawn;
    default:
        m_drag->drawn = m_drag->drawn.united(lineCells(std::exchange(m_drag->last, pixel), pixel));
        return m_drag->drawn;
    }
}

void PixelCanvas::dragged(const Pointer& pointer)
{
    if (!m_drag)
        return;
    const QPoint pixel = cellAt(pointer.at, {1, 1});
    if (m_drag->tool == Tool::Picker) {
        if (contentRect().contains(pixel))
            setColor(m_picture.at(pixel));
    } else if (m_drag->tool == Tool::Select) {
        m_selection = pixel == m_drag->start ? QRect() : boxAround(m_drag->start, pixel) & contentRect();
    } else {
        Picture drawn = m_drag->before;
        drawn.paint(strokeTo(pointer).clipped(target()),
                    m_drag->tool == Tool::Eraser ? Picture::transparent : m_color);
        if (drawn.stored() == m_picture.stored())
            return;
        if (!m_drag->edit)
            m_drag->edit = std::make_unique<Edit>(m_document, tr("Draw Pixels"));
        m_drag->edit->setImage(m_path, drawn.stored());
    }
}

void PixelCanvas::released(const Pointer& pointer)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    if (drag->edit)
        drag->edit->commit();
    if (m_tool == Tool::Picker)
        setTool(Tool::Pencil);
    else if (drag->tool != Tool::Picker)
        m_lastClick = cellAt(pointer.at, {1, 1});
}

void PixelCanvas::cancelled()
{
    if (m_drag && m_drag->tool == Tool::Select)
        m_selection = {};
    m_drag.reset();
}

std::function<void()> PixelCanvas::commandFor(const QKeyEvent& key)
{
    const auto copy = [this] { QGuiApplication::clipboard()->setImage(m_picture.shown(target())); };
    const auto clear = [this] {
        change(tr("Clear Pixels"),
               [this](Picture& picture) { picture.paint(CellSet(target()), Picture::transparent); });
    };
    if (key.matches(QKeySequence::Copy))
        return copy;
    if (key.matches(QKeySequence::Delete))
        return clear;
    if (key.matches(QKeySequence::Cut))
        return [copy, clear] {
            copy();
            clear();
        };
    if (key.matches(QKeySequence::Paste))
        return [this] {
            const QImage image = QGuiApplication::clipboard()->image();
            change(tr("Paste Pixels"), [&](Picture& picture) {
                picture.paste(image, {target().topLeft(), contentRect().bottomRight()});
            });
        };
    if (key.matches(QKeySequence::SelectAll) || key.key() == Qt::Key_Escape)
        return [this] { m_selection = {}; };
    if (const std::optional<QPoint> step = arrowStep(key); step && !(key.modifiers() & ~Qt::KeypadModifier))
        return [this, step] { shift(*step); };
    return {};
}

bool PixelCanvas::event(QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const std::function<void()> command =
        isKey && !isDragging() ? commandFor(*static_cast<QKeyEvent*>(event)) : nullptr;
    if (!command)
        return ZoomCanvas::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        command();
        viewport()->update();
    }
    return true;
}

void PixelCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    paintBackdrop(painter);
    const QRect pixels = visibleContent().toAlignedRect() & contentRect();
    if (pixels.isEmpty())
        return;
    const QRectF area = toView(QRectF(pixels));
    painter.drawImage(area, m_shown, pixels.translated(-contentRect().topLeft()));
    if (zoom() >= 8)
        drawGrid(painter, area, pixels.size(), QColor(128, 128, 128, 70));
    if (!m_selection.isEmpty())
        drawBoldFrame(painter, toView(QRectF(m_selection)), Qt::white);

    const std::optional<Pointer> over = pointer();
    if (!over || isDragging() || !pixels.contains(cellAt(over->at, {1, 1})))
        return;
    const QRectF hovered = toView(QRectF(cellAt(over->at, {1, 1}), QSizeF(1, 1)));
    if (m_tool != Tool::Eraser && m_tool != Tool::Picker && m_tool != Tool::Select)
        painter.fillRect(hovered, QColor::fromRgba(m_color));
    painter.setPen(QPen(Qt::white, 0));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(hovered);
}

} // namespace ws
