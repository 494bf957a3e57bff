#pragma once

#include "editor/document/edit.h"
#include "editor/painting/pixels.h"
#include "editor/views/canvas/zoom_canvas.h"

namespace ws {

/// An image of the world, or one tile of it, to draw on. Each stroke goes to the document as it is made.
class PixelCanvas : public ZoomCanvas {
    Q_OBJECT

public:
    enum class Tool { Pencil, Eraser, Fill, Line, Rectangle, Ellipse, Picker, Select };

    PixelCanvas(Document& document, QString path);

    const QString& path() const { return m_path; }
    const Picture& picture() const { return m_picture; }
    /// What is being edited, as it shows.
    const QImage& shown() const { return m_shown; }
    /// Empty for the whole image.
    void setArea(const QRect& area, const QColor& colorKey);
    QRect contentRect() const override;

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    QRgb color() const { return m_color; }
    void setColor(QRgb color);

    /// These act on the selection, or else on all that is being edited.
    void turn(Turn turn);
    void shift(QPoint offset);

signals:
    void pictureChanged();
    void settingsChanged();
    void refused(const QString& reason);

protected:
    void pressed(const Pointer& pointer) override;
    void dragged(const Pointer& pointer) override;
    void released(const Pointer& pointer) override;
    void cancelled() override;
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void reload();
    QRect target() const { return m_selection.isEmpty() ? contentRect() : m_selection; }
    bool canDraw();
    CellSet strokeTo(const Pointer& pointer);
    void change(const QString& label, const std::function<void(Picture&)>& apply);
    std::function<void()> commandFor(const QKeyEvent& key);

    Document& m_document;
    QString m_path;
    QRect m_area;
    QColor m_colorKey;
    Picture m_picture;
    QImage m_shown;
    Tool m_tool = Tool::Pencil;
    QRgb m_color = qRgb(0, 0, 0);
    QRect m_selection;

    struct Drag {
        Tool tool;
        Picture before;
        QPoint start;
        QPoint last;
        CellSet drawn;
        std::unique_ptr<Edit> edit;
    };
    std::optional<Drag> m_drag;
    std::optional<QPoint> m_lastClick;
};

} // namespace ws
