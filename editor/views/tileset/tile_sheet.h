#pragma once

#include "core/tiles/tileset.h"
#include "editor/views/canvas/zoom_canvas.h"

namespace ws {

/// A tileset's tiles side by side, from which one or a block can be chosen. A place is a column and row.
class TileSheet : public ZoomCanvas {
    Q_OBJECT

public:
    explicit TileSheet(QWidget* parent = nullptr);

    /// Cheap if little has changed.
    void setTileset(const Tileset& tileset, const QImage& image);
    const Tileset& tileset() const { return m_tileset; }
    /// Cuts the image into a character's frames, which need not be square. Empty for the tileset's own tiles.
    void setFrameSize(QSize size);
    QSize imageSize() const { return m_imageSize; }
    QSize grid() const;
    /// In the image.
    QRect sourceOf(QPoint place) const;
    /// Nothing outside the image, or past the tileset's `columns`.
    std::optional<int> tileAt(QPoint place) const;
    QPoint placeOf(int tile) const;
    QImage imageOf(const QRect& places) const;
    QImage tileImage(int tile) const { return imageOf({placeOf(tile), QSize(1, 1)}); }
    /// In the viewport.
    QRectF areaOf(QPoint place) const;

    QRect selection() const { return m_selection; }
    std::optional<int> selectedTile() const;
    /// Scrolls to it. Does not emit chosen().
    void setSelection(const QRect& places);
    void setSingleChoice(bool isSingle) { m_isSingle = isSingle; }
    /// How large the tiles may get, in pixels, as the sheet fills the view's width.
    void setLargestTile(int pixels) { m_largestTile = pixels; }

    QRect contentRect() const override;
    QSize sizeHint() const override { return {280, 260}; }

signals:
    void chosen(const QRect& places);
    void activated(QPoint place);

protected:
    /// Scrolls to the place, unless it shows already.
    void reveal(QPoint place);
    QPoint placeAt(const Pointer& pointer) const;
    /// Over each tile that is in view.
    virtual void paintMarks(QPainter& painter, int tile, const QRectF& area) const;

    void pressed(const Pointer& pointer) override;
    void dragged(const Pointer& pointer) override;
    void released(const Pointer& pointer) override;
    void cancelled() override;
    bool doubleClicked(const Pointer& pointer) override;
    void placeView() override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QSize tileSize() const;
    /// In the content.
    QRect pixelsOf(const QRect& places) const;

    Tileset m_tileset;
    QSize m_frameSize;
    QSize m_imageSize;
    QString m_source;
    QImage m_tiles; ///< Without margin or spacing.
    QRect m_selection;
    QRect m_selectionBefore;
    std::optional<QPoint> m_anchor;
    bool m_isSingle = false;
    int m_largestTile = 32;
};

} // namespace ws
