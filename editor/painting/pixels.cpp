#include "editor/painting/pixels.h"

#include "core/files/file_source.h"
#include "core/tiles/image_file.h"

#include <algorithm>
#include <bitset>

namespace ws {

namespace {

constexpr int paletteSize = 256;
constexpr QRgb magenta = 0xFFFF00FF;

int colorDistance(QRgb a, QRgb b)
{
    const auto squared = [](int value) { return value * value; };
    return squared(qRed(a) - qRed(b)) + squared(qGreen(a) - qGreen(b)) + squared(qBlue(a) - qBlue(b)) +
           3 * squared(qAlpha(a) - qAlpha(b));
}

/// Greys first, then by hue, each from dark to light.
std::pair<int, int> colorOrder(QRgb rgb)
{
    const QColor color(rgb);
    return {color.hsvSaturation() < 40 ? -1 : (color.hsvHue() + 15) % 360 / 30, qGray(rgb)};
}

} // namespace

Status canDrawOn(const QString& path, const QImage& image)
{
    if (image.isNull())
        return Failure{Tr::tr("The image is missing or cannot be read.")};
    if (!encodeImage(path, image.copy(0, 0, 1, 1)))
        return Failure{
            Tr::tr("Images like %1 cannot be written. Use a PNG copy of it to draw on.").arg(path)};
    return {};
}

bool isSeeThrough(const QImage& image)
{
    return !matchingCells(image.rect(), [&](QPoint pixel) {
                return qAlpha(image.pixel(pixel)) < 255;
            }).isEmpty();
}

Picture::Picture(const QString& path, const QImage& stored, const QColor& colorKey)
    : m_image(stored), m_isPcx(hasExtension(path, u".pcx")),
      m_holdsAlpha(hasExtension(path, u".png") || stored.hasAlphaChannel())
{
    if (colorKey.isValid())
        m_key = colorKey.rgb();
    if (m_image.colorCount() > 0)
        m_image.convertTo(QImage::Format_Indexed8);
    else if (m_image.format() != QImage::Format_RGB32)
        m_image.convertTo(stored.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
}

uint Picture::valueAt(const QImage& image, QPoint pixel) const
{
    return isIndexed() ? image.pixelIndex(pixel) : image.pixel(pixel);
}

QRgb Picture::shownColor(uint value) const
{
    if (isIndexed() && (value >= static_cast<uint>(m_image.colorCount()) || (m_isPcx && value == 0)))
        return transparent;
    const QRgb color = isIndexed() ? m_image.color(static_cast<int>(value)) : value;
    return qAlpha(color) == 0 || color == m_key || (m_isPcx && color == magenta) ? transparent : color;
}

QRgb Picture::at(QPoint pixel) const
{
    return m_image.valid(pixel) ? shownColor(valueAt(m_image, pixel)) : transparent;
}

QImage Picture::shown(const QRect& area) const
{
    const QImage part = withTransparency(m_isPcx ? u".pcx"_s : QString(), m_image.copy(area));
    return m_key ? withColorKey(part, *m_key) : part;
}

bool Picture::isBlank(const QRect& area) const
{
    bool blank = true;
    CellSet(area).forEach(area, [&](QPoint pixel) { blank = blank && at(pixel) == transparent; });
    return blank;
}

QList<QRgb> Picture::colors() const
{
    constexpr int mostColors = 96;
    constexpr int mostSamples = 512;
    QHash<QRgb, int> counts;
    const int step = std::max(m_image.width(), m_image.height()) / mostSamples + 1;
    for (int y = 0; y < m_image.height(); y += step)
        for (int x = 0; x < m_image.width(); x += step)
            ++counts[at({x, y})];
    counts.remove(transparent);

    QList<QRgb> colors;
    if (isIndexed()) {
        for (int index = 0; index < m_image.colorCount(); ++index)
            if (const QRgb color = shownColor(index); color != transparent && !colors.contains(color))
                colors.append(color);
        // Programs pad a palette with colours that nobody chose.
        if (colors.size() > mostColors)
            colors.removeIf([&](QRgb color) { return !counts.contains(color); });
        return colors;
    }
    colors = counts.keys();
    std::ranges::sort(colors, std::greater(), [&](QRgb color) { return std::pair(counts[color], color); });
    colors.resize(std::min<qsizetype>(colors.size(), mostColors));
    std::ranges::sort(colors, {}, [](QRgb color) { return std::pair(colorOrder(color), color); });
    return colors;
}

uint Picture::indexFor(QRgb stored, QRgb shown)
{
    int nearest = 0;
    for (int index = 0; index < m_image.colorCount(); ++index)
        if (colorDistance(shownColor(index), shown) < colorDistance(shownColor(nearest), shown))
            nearest = index;
    if (shownColor(nearest) == shown)
        return nearest;

    int spare = m_image.colorCount();
    if (spare == paletteSize) {
        std::bitset<paletteSize> used;
        for (int y = 0; y < m_image.height(); ++y)
            std::for_each_n(m_image.constScanLine(y), m_image.width(), [&](uchar index) { used.set(index); });
        // From the end, where the colours that are only padding lie.
        do
            --spare;
        while (spare > 0 && used[spare]);
        if (spare == 0)
            return nearest;
    }
    m_image.setColor(spare, stored);
    return spare;
}

uint Picture::valueFor(QRgb color)
{
    if (qAlpha(color) == 0)
        color = transparent;
    else if (!m_holdsAlpha)
        color |= 0xFF000000;
    QRgb stored = color;
    if (color == transparent && (m_key || !m_holdsAlpha))
        stored = m_key.value_or(m_isPcx ? magenta : qRgb(255, 255, 255));
    if (isIndexed())
        return indexFor(stored, color);
    if (qAlpha(stored) < 255)
        m_image.convertTo(QImage::Format_ARGB32);
    return stored;
}

void Picture::paint(const CellSet& pixels, QRgb color)
{
    std::optional<uint> value;
    pixels.forEach(m_image.rect(), [&](QPoint pixel) {
        if (at(pixel) == color)
            return;
        if (!value)
            value = valueFor(color);
        m_image.setPixel(pixel, *value);
    });
}

void Picture::paste(const QImage& image, const QRect& area)
{
    const QImage source = image.convertToFormat(QImage::Format_ARGB32);
    QMap<QRgb, CellSet> byColor;
    CellSet(area).forEach(source.rect().translated(area.topLeft()), [&](QPoint pixel) {
        byColor[source.pixel(pixel - area.topLeft())].add({pixel, pixel});
    });
    for (const auto& [color, pixels] : byColor.asKeyValueRange())
        paint(pixels, color);
}

void Picture::rearrange(const QRect& area, const std::function<QPoint(QPoint)>& sourceOf)
{
    const QImage before = m_image.copy(area);
    CellSet(area).forEach(m_image.rect(), [&](QPoint pixel) {
        m_image.setPixel(pixel, valueAt(before, sourceOf(pixel - area.topLeft())));
    });
}

void Picture::turn(const QRect& area, Turn turn)
{
    if (turnedSize(area.size(), turn) == area.size())
        rearrange(area, [&](QPoint pixel) { return turnSource(pixel, area.size(), turn); });
}

void Picture::shift(const QRect& area, QPoint offset)
{
    rearrange(area, [&](QPoint pixel) { return wrapped(pixel - offset, area.size()); });
}

QImage Picture::enlarged(QSize size)
{
    const QRect old = m_image.rect();
    const uint blank = valueFor(transparent);
    QImage image = m_image.copy({{0, 0}, size});
    CellSet(image.rect()).subtracted(CellSet(old)).forEach(image.rect(), [&](QPoint pixel) {
        image.setPixel(pixel, blank);
    });
    return image;
}

} // namespace ws
