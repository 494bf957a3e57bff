#pragma once

#include "core/files/result.h"
#include "editor/painting/shapes.h"

#include <QImage>
#include <functional>

namespace ws {

/// Fails, with the reason, if the image is missing or its format cannot be written.
Status canDrawOn(const QString& path, const QImage& image);

bool isSeeThrough(const QImage& image);

/// An image as it is drawn on. It keeps the form of its file: a palette stays a palette, with the same
/// indices, and "transparent" is whatever that form uses for it.
class Picture {
public:
    static constexpr QRgb transparent = 0;

    Picture(const QString& path, const QImage& stored, const QColor& colorKey = {});

    /// For Edit::setImage().
    const QImage& stored() const { return m_image; }
    /// As it shows over something else.
    QImage shown(const QRect& area) const;
    QRgb at(QPoint pixel) const;
    bool isBlank(const QRect& area) const;
    /// The palette in its order, or else the commonest colours by hue.
    QList<QRgb> colors() const;

    /// A palette that is full gives its nearest colour.
    void paint(const CellSet& pixels, QRgb color);
    void paste(const QImage& image, const QRect& area);
    /// A turn by a quarter needs a square.
    void turn(const QRect& area, Turn turn);
    /// What leaves on one side comes back on the other.
    void shift(const QRect& area, QPoint offset);
    QImage enlarged(QSize size);

private:
    bool isIndexed() const { return m_image.format() == QImage::Format_Indexed8; }
    QRgb shownColor(uint value) const;
    uint valueAt(const QImage& image, QPoint pixel) const;
    uint valueFor(QRgb color);
    uint indexFor(QRgb stored, QRgb shown);
    void rearrange(const QRect& area, const std::function<QPoint(QPoint)>& sourceOf);

    QImage m_image;
    bool m_isPcx;
    bool m_holdsAlpha;
    std::optional<QRgb> m_key;
};

} // namespace ws
