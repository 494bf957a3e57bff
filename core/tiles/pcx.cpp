#include "core/tiles/pcx.h"

#include <QtEndian>
#include <algorithm>
#include <span>

namespace ws {
namespace {

/// Where the header's fields are.
enum PcxField {
    Magic = 0,
    Version = 1,
    Compression = 2,
    BitsPerPlane = 3,
    Left = 4,
    Top = 6,
    Right = 8,
    Bottom = 10,
    HorizontalDpi = 12,
    VerticalDpi = 14,
    SmallPalette = 16,
    Planes = 65,
    Stride = 66,
    PaletteInfo = 68,
    HeaderSize = 128,
};

constexpr char pcxMagic = 10;
constexpr char paletteMarker = 12;
constexpr int largePaletteColors = 256;
constexpr int largePaletteBytes = 1 + 3 * largePaletteColors;
constexpr int runFlag = 0xC0;
constexpr int longestRun = 0x3F;

int wordAt(const QByteArray& bytes, PcxField field)
{
    return qFromLittleEndian<quint16>(bytes.constData() + field);
}

struct PcxLayout {
    int bits = 0;
    int planes = 0;
    int stride = 0;

    bool isTrueColor() const { return bits == 8 && (planes == 3 || planes == 4); }
    bool hasSmallPalette() const { return bits != 3 && bits * planes >= 1 && bits * planes <= 4; }
    bool hasLargePalette() const { return bits == 8 && planes == 1; }
};

/// The pixel bytes. A run may go on into the next plane or line.
class PcxRuns {
public:
    explicit PcxRuns(const QByteArray& bytes) : m_bytes(bytes), m_isCompressed(bytes[Compression] != 0) {}

    bool fill(std::vector<uchar>& line)
    {
        for (size_t done = 0; done < line.size();) {
            if (m_count == 0 && !startRun())
                return false;
            const size_t length = std::min(m_count, line.size() - done);
            std::fill_n(line.data() + done, length, m_value);
            done += length;
            m_count -= length;
        }
        return true;
    }
    QByteArray rest() const { return m_bytes.mid(m_next); }

private:
    bool startRun()
    {
        if (m_next == m_bytes.size())
            return false;
        m_value = m_bytes[m_next++];
        m_count = 1;
        if (!m_isCompressed || m_value < runFlag)
            return true;
        if (m_next == m_bytes.size())
            return false;
        m_count = m_value & longestRun;
        m_value = m_bytes[m_next++];
        return true;
    }

    const QByteArray& m_bytes;
    bool m_isCompressed;
    qsizetype m_next = HeaderSize;
    size_t m_count = 0;
    uchar m_value = 0;
};

QList<QRgb> colorsAt(const char* bytes, int count)
{
    QList<QRgb> colors;
    for (const char* color = bytes; colors.size() < count; color += 3)
        colors.append(qRgb(color[0], color[1], color[2]));
    return colors;
}

QList<QRgb> smallPalette(const QByteArray& bytes, int count)
{
    const QList<QRgb> stated = colorsAt(bytes.constData() + SmallPalette, count);
    if (stated.count(stated.first()) < count)
        return stated;
    if (count == 2)
        return {qRgb(0, 0, 0), qRgb(255, 255, 255)};
    const QList<QRgb> ega{0xFF000000, 0xFF0000AA, 0xFF00AA00, 0xFF00AAAA, 0xFFAA0000, 0xFFAA00AA,
                          0xFFAA5500, 0xFFAAAAAA, 0xFF555555, 0xFF5555FF, 0xFF55FF55, 0xFF55FFFF,
                          0xFFFF5555, 0xFFFF55FF, 0xFFFFFF55, 0xFFFFFFFF};
    return ega.first(count);
}

/// From what follows the pixels. With no palette there, the picture is grey.
QList<QRgb> largePalette(const QByteArray& rest)
{
    if (rest.size() >= largePaletteBytes) {
        for (const qsizetype start : {rest.size() - largePaletteBytes, qsizetype(0)}) {
            if (rest[start] == paletteMarker)
                return colorsAt(rest.constData() + start + 1, largePaletteColors);
        }
    }
    QList<QRgb> greys;
    for (int level = 0; level < largePaletteColors; ++level)
        greys.append(qRgb(level, level, level));
    return greys;
}

void unpackLine(const PcxLayout& layout, const uchar* line, int width, uchar* pixels)
{
    const int stride = layout.stride;
    if (layout.hasLargePalette()) {
        std::copy_n(line, width, pixels);
    } else if (layout.isTrueColor()) {
        for (int x = 0; x < width; ++x) {
            const int alpha = layout.planes == 4 ? line[3 * stride + x] : 255;
            reinterpret_cast<QRgb*>(pixels)[x] =
                qRgba(line[x], line[stride + x], line[2 * stride + x], alpha);
        }
    } else {
        for (int x = 0; x < width; ++x) {
            const int bit = x * layout.bits;
            int index = 0;
            for (int plane = 0; plane < layout.planes; ++plane) {
                const int bits = line[plane * stride + bit / 8] >> (8 - layout.bits - bit % 8);
                index |= (bits & ((1 << layout.bits) - 1)) << (plane * layout.bits);
            }
            pixels[x] = index;
        }
    }
}

void appendRuns(std::span<const uchar> plane, QByteArray& bytes)
{
    for (size_t start = 0; start < plane.size();) {
        int length = 1;
        while (length < longestRun && start + length < plane.size() && plane[start + length] == plane[start])
            ++length;
        if (length > 1 || plane[start] >= runFlag)
            bytes += static_cast<char>(runFlag | length);
        bytes += static_cast<char>(plane[start]);
        start += length;
    }
}

QByteArray pcxHeader(QSize size, const PcxLayout& layout)
{
    QByteArray header(HeaderSize, 0);
    header[Magic] = pcxMagic;
    header[Version] = 5;
    header[Compression] = 1;
    header[BitsPerPlane] = static_cast<char>(layout.bits);
    header[Planes] = static_cast<char>(layout.planes);
    const auto setWord = [&](PcxField field, int value) {
        qToLittleEndian<quint16>(value, header.data() + field);
    };
    setWord(Right, size.width() - 1);
    setWord(Bottom, size.height() - 1);
    setWord(HorizontalDpi, 72);
    setWord(VerticalDpi, 72);
    setWord(Stride, layout.stride);
    setWord(PaletteInfo, 1);
    return header;
}

} // namespace

std::optional<QSize> pcxSize(const QByteArray& bytes)
{
    if (bytes.size() < HeaderSize || bytes[Magic] != pcxMagic || static_cast<uchar>(bytes[Compression]) > 1)
        return std::nullopt;
    return QSize(wordAt(bytes, Right) - wordAt(bytes, Left) + 1,
                 wordAt(bytes, Bottom) - wordAt(bytes, Top) + 1);
}

Result<QImage> decodePcx(const QByteArray& bytes)
{
    const QSize size = *pcxSize(bytes);
    const PcxLayout layout{static_cast<uchar>(bytes[BitsPerPlane]), static_cast<uchar>(bytes[Planes]),
                           wordAt(bytes, Stride)};
    if (!layout.isTrueColor() && !layout.hasSmallPalette() && !layout.hasLargePalette())
        return Failure{
            Tr::tr("a PCX image of %1 planes of %2 bits cannot be read").arg(layout.planes).arg(layout.bits)};
    if (size.isEmpty() || layout.stride * 8 < size.width() * layout.bits)
        return Failure{Tr::tr("the PCX image's header is damaged")};
    const Failure cutShort{Tr::tr("the PCX image is cut short")};
    std::vector<uchar> line(layout.planes * layout.stride);
    if (qint64(line.size()) * size.height() > (bytes.size() - HeaderSize) * longestRun)
        return cutShort;

    const auto trueColor = layout.planes == 4 ? QImage::Format_ARGB32 : QImage::Format_RGB32;
    QImage image(size, layout.isTrueColor() ? trueColor : QImage::Format_Indexed8);
    if (image.isNull())
        return Failure{Tr::tr("there is not enough memory for the image")};
    PcxRuns runs(bytes);
    for (int y = 0; y < size.height(); ++y) {
        if (!runs.fill(line))
            return cutShort;
        unpackLine(layout, line.data(), size.width(), image.scanLine(y));
    }
    if (layout.hasLargePalette())
        image.setColorTable(largePalette(runs.rest()));
    else if (layout.hasSmallPalette())
        image.setColorTable(smallPalette(bytes, 1 << (layout.bits * layout.planes)));
    return image;
}

QByteArray encodePcx(const QImage& image)
{
    const bool isIndexed = image.depth() <= 8;
    const QImage pixels =
        image.convertToFormat(isIndexed ? QImage::Format_Indexed8 : QImage::Format_RGBA8888);
    const int colorPlanes = image.hasAlphaChannel() ? 4 : 3;
    const PcxLayout layout{8, isIndexed ? 1 : colorPlanes, (image.width() + 1) / 2 * 2};
    const int bytesPerPixel = pixels.depth() / 8;

    QByteArray bytes = pcxHeader(image.size(), layout);
    std::vector<uchar> samples(layout.stride);
    for (int y = 0; y < pixels.height(); ++y) {
        const uchar* line = pixels.constScanLine(y);
        for (int plane = 0; plane < layout.planes; ++plane) {
            for (int x = 0; x < pixels.width(); ++x)
                samples[x] = line[x * bytesPerPixel + plane];
            appendRuns(samples, bytes);
        }
    }
    if (isIndexed) {
        QList<QRgb> palette = pixels.colorTable();
        palette.resize(largePaletteColors);
        bytes += paletteMarker;
        for (const QRgb color : palette) {
            for (const int level : {qRed(color), qGreen(color), qBlue(color)})
                bytes += static_cast<char>(level);
        }
    }
    return bytes;
}

} // namespace ws
