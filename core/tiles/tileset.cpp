#include "core/tiles/tileset.h"

#include "core/tiles/cell.h"

#include <algorithm>

namespace ws {
namespace {

QStringList entriesOf(QStringView text)
{
    QStringList entries;
    for (const QString& entry : text.toString().replace(u'\n', u',').split(u',')) {
        if (!entry.trimmed().isEmpty())
            entries.append(entry.simplified());
    }
    return entries;
}

std::optional<int> parseCount(QStringView text)
{
    bool isNumber = false;
    const int number = text.trimmed().toInt(&isNumber);
    if (!isNumber || number < 0 || number > tileNumber(emptyCell))
        return std::nullopt;
    return number;
}

std::optional<std::pair<int, int>> parseCountPair(QStringView text, QChar between)
{
    const qsizetype split = text.indexOf(between);
    if (split < 0)
        return std::nullopt;
    const std::optional<int> first = parseCount(text.first(split));
    const std::optional<int> second = parseCount(text.sliced(split + 1));
    if (!first || !second)
        return std::nullopt;
    return std::pair(*first, *second);
}

/// Sorted, with those that touch or overlap joined.
QList<std::pair<int, int>> joinedRanges(QList<std::pair<int, int>> ranges)
{
    std::sort(ranges.begin(), ranges.end());
    QList<std::pair<int, int>> joined;
    for (const auto& range : ranges) {
        if (!joined.isEmpty() && range.first <= joined.last().second + 1)
            joined.last().second = std::max(joined.last().second, range.second);
        else
            joined.append(range);
    }
    return joined;
}

} // namespace

std::optional<TileRanges> TileRanges::parse(QStringView text)
{
    TileRanges result;
    for (const QString& entry : entriesOf(text)) {
        const std::optional<int> single = parseCount(entry);
        const auto range = single ? std::pair(*single, *single) : parseCountPair(entry, u'-');
        if (!range || range->first > range->second)
            return std::nullopt;
        result.m_ranges.append(*range);
    }
    result.m_ranges = joinedRanges(result.m_ranges);
    return result;
}

QString TileRanges::toString() const
{
    QStringList entries;
    for (const auto& [first, last] : m_ranges)
        entries.append(first == last ? QString::number(first) : u"%1-%2"_s.arg(first).arg(last));
    return entries.join(u", ");
}

bool TileRanges::contains(int tile) const
{
    const auto range = std::partition_point(m_ranges.begin(), m_ranges.end(),
                                            [tile](const auto& each) { return each.second < tile; });
    return range != m_ranges.end() && range->first <= tile;
}

void TileRanges::set(int tile, bool included)
{
    QList<std::pair<int, int>> ranges;
    for (const auto& [first, last] : std::as_const(m_ranges)) {
        if (first < tile)
            ranges.emplace_back(first, std::min(last, tile - 1));
        if (last > tile)
            ranges.emplace_back(std::max(first, tile + 1), last);
    }
    if (included)
        ranges.emplace_back(tile, tile);
    m_ranges = joinedRanges(ranges);
}

std::optional<QList<AnimationFrame>> parseAnimation(QStringView text)
{
    QList<AnimationFrame> frames;
    for (const QString& entry : entriesOf(text)) {
        const auto frame = parseCountPair(entry, u' ');
        if (!frame || frame->second == 0)
            return std::nullopt;
        frames.append({frame->first, frame->second});
    }
    return frames;
}

QString writeAnimation(const QList<AnimationFrame>& frames)
{
    QStringList entries;
    for (const AnimationFrame& frame : frames)
        entries.append(u"%1 %2"_s.arg(frame.tile).arg(frame.milliseconds));
    return entries.join(u", ");
}

std::optional<Terrain> parseTerrain(const QString& name, QStringView text)
{
    text = text.trimmed();
    const auto typeEnd = std::find_if(text.begin(), text.end(), [](QChar c) { return !c.isLetter(); });
    const QString type = QStringView(text.begin(), typeEnd).toString().toLower();
    if (type != u"corner" && type != u"blob")
        return std::nullopt;
    Terrain terrain{name, type == u"blob" ? Terrain::Type::Blob : Terrain::Type::Corner};
    const int highestMask = terrain.type == Terrain::Type::Blob ? 255 : 15;
    for (const QString& entry : entriesOf(QStringView(typeEnd, text.end()))) {
        const auto piece = parseCountPair(entry, u'=');
        if (!piece || piece->first > highestMask)
            return std::nullopt;
        terrain.pieces.append({piece->first, piece->second});
    }
    return terrain;
}

QString writeTerrain(const Terrain& terrain)
{
    QStringList entries;
    for (const Terrain::Piece& piece : terrain.pieces)
        entries.append(u"%1=%2"_s.arg(piece.mask).arg(piece.tile));
    const QString type = terrain.type == Terrain::Type::Blob ? u"blob "_s : u"corner "_s;
    return (type + entries.join(u", ")).trimmed();
}

std::optional<TileName> parseTileName(QStringView text)
{
    text = text.trimmed();
    const qsizetype space = text.lastIndexOf(u' ');
    bool isNumber = false;
    const int tile = text.sliced(space + 1).toInt(&isNumber);
    if (space < 0 || !isNumber)
        return std::nullopt;
    return TileName{text.first(space).trimmed().toString(), tile};
}

QSize Tileset::gridOf(QSize imageSize) const
{
    const int step = std::max(1, tileSize + spacing);
    const auto count = [&](int pixels) { return std::max(0, (pixels - margin + spacing) / step); };
    return {count(imageSize.width()), count(imageSize.height())};
}

QRect Tileset::sourceOf(int tile, QSize imageSize) const
{
    const QSize grid = gridOf(imageSize);
    const int across = columns > 0 ? columns : grid.width();
    if (tile < 0 || across == 0 || tile % across >= grid.width() || tile / across >= grid.height())
        return {};
    const int step = tileSize + spacing;
    return {margin + tile % across * step, margin + tile / across * step, tileSize, tileSize};
}

int Tileset::frameAt(int tile, qint64 milliseconds) const
{
    const QList<AnimationFrame> frames = animations.value(tile);
    qint64 length = 0;
    for (const AnimationFrame& frame : frames)
        length += frame.milliseconds;
    qint64 left = length > 0 ? std::max<qint64>(0, milliseconds) % length : 0;
    for (const AnimationFrame& frame : frames) {
        left -= frame.milliseconds;
        if (left < 0)
            return frame.tile;
    }
    return tile;
}

} // namespace ws
