#pragma once

#include <QAbstractScrollArea>
#include <QTimer>
#include <optional>

namespace ws {

/// The mouse, over a canvas.
struct Pointer {
    QPointF at; ///< In the content's pixels.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
};

/// Nothing for any key but the four arrows.
std::optional<QPoint> arrowStep(const QKeyEvent& event);

/// A picture that pans with Space or the middle button and zooms with Ctrl and the wheel. It turns other
/// use of the mouse into drags, each of which ends with either released() or cancelled().
class ZoomCanvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// Whether the content can be dragged as far as the middle of the view, or stays against its sides.
    enum class Edges { Loose, Tight };
    explicit ZoomCanvas(Edges edges, QWidget* parent = nullptr);

    virtual QRect contentRect() const = 0;

    double zoom() const { return m_zoom; }
    /// Keeps still the point `about` of the viewport, or else its middle.
    void setZoom(double zoom, std::optional<QPointF> about = {});
    void zoomBy(int steps, std::optional<QPointF> about = {});
    void fit();
    void centreOn(QPointF content);

    QPointF toContent(QPointF view) const;
    QPointF toView(QPointF content) const;
    QRectF toView(const QRectF& content) const;
    QRectF visibleContent() const;

    /// Nothing while the mouse is elsewhere.
    std::optional<Pointer> pointer() const;
    bool isDragging() const { return m_button != Qt::NoButton; }
    void cancelDrag();

signals:
    void viewChanged();
    void pointerMoved();

protected:
    virtual void pressed(const Pointer& pointer) = 0;
    virtual void dragged(const Pointer& pointer) = 0;
    virtual void released(const Pointer& pointer) = 0;
    virtual void cancelled() = 0;
    /// The second press of a double click, unless this returns true, is a press like any other.
    virtual bool doubleClicked(const Pointer& pointer);
    /// Asks to repaint whatever follows the pointer: by default, everything.
    virtual void updatePointer();
    /// Asks to repaint after the same picture has moved by whole pixels: by default, all of it.
    virtual void slide(QPoint offset);
    /// Chooses the view, each time the size changes until the user has had a hand in it.
    virtual void placeView();

    /// The zoom at which all of the content shows: a whole number unless it must shrink.
    double fittingZoom() const;
    void lookAt(double zoom, QPointF centre);
    void contentResized();
    void resetView();
    void setToolCursor(const QCursor& cursor);
    /// A backdrop, with a chequerboard under the content.
    void paintBackdrop(QPainter& painter) const;

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void setScroll(QPointF scroll);
    /// After any change to the zoom or the content.
    void scrollTo(QPointF scroll);
    /// When only the view moves.
    void panTo(QPointF scroll);
    void track(const QMouseEvent& event);
    void trackModifier(const QKeyEvent& event);
    void followPointer();
    void scrollAtEdge();
    void showCursor();

    Edges m_edges;
    double m_zoom = 1;
    QPointF m_scroll;
    bool m_isPlaced = false;
    bool m_isSettingBars = false;
    std::optional<QPointF> m_mouse;
    Qt::KeyboardModifiers m_modifiers;
    Qt::MouseButton m_button = Qt::NoButton;
    Qt::MouseButton m_panButton = Qt::NoButton;
    bool m_isSpaceDown = false;
    int m_wheel = 0;
    QCursor m_toolCursor;
    QTimer m_edgeTimer;
};

} // namespace ws
