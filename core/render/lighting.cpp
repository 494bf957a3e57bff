#include "core/render/lighting.h"

#include "core/sim/clock.h"
#include "core/sim/scope.h"

#include <QPainter>
#include <algorithm>
#include <array>

namespace ws {
namespace {

constexpr int usualGlow = 4;
constexpr int widestGlow = 16;
/// Light is worked out on a coarser grid than the screen's, which suits pixel art and costs little.
constexpr int lightCellsPerTile = 8;
constexpr int smallestLightCell = 4;
constexpr int lightLevels = 256;

struct Lamp {
    QPointF tile;
    double radius = 0;
    double strength = 1;
};

QRgb mixed(QRgb from, QRgb to, double share)
{
    const auto mix = [share](int a, int b) { return static_cast<int>(std::lround(a + (b - a) * share)); };
    return qRgba(mix(qRed(from), qRed(to)), mix(qGreen(from), qGreen(to)), mix(qBlue(from), qBlue(to)),
                 mix(qAlpha(from), qAlpha(to)));
}

QRgb daylightShade(int minute)
{
    constexpr QRgb night = qRgba(8, 12, 48, 168);
    constexpr std::array<std::pair<int, QRgb>, 8> shades{{{0, night},
                                                          {4 * 60 + 30, night},
                                                          {6 * 60, qRgba(120, 56, 72, 72)},
                                                          {7 * 60 + 30, qRgba(160, 96, 64, 0)},
                                                          {17 * 60 + 30, qRgba(160, 80, 24, 0)},
                                                          {19 * 60, qRgba(128, 48, 32, 80)},
                                                          {21 * 60, night},
                                                          {minutesPerDay, night}}};
    const auto next = std::find_if(shades.begin() + 1, shades.end() - 1,
                                   [minute](const auto& shade) { return shade.first > minute; });
    const auto last = next - 1;
    return mixed(last->second, next->second, double(minute - last->first) / (next->first - last->first));
}

/// The widest glow of the object or of anything that shows in or on it.
qint64 glowOf(const State& state, const Id& id)
{
    qint64 glow = 0;
    if (shines(state, id))
        glow = state.get(id, u"glow").isEmpty() ? usualGlow
                                                : std::min<qint64>(state.number(id, u"glow"), widestGlow);
    if (isPlace(state.kind(id)))
        return glow;
    for (const Id& child : state.children(id)) {
        if (showsInHolder(state, child))
            glow = std::max(glow, glowOf(state, child));
    }
    return glow;
}

std::vector<Lamp> lampsNear(const State& state, const View& view, const QRect& tiles)
{
    std::vector<Lamp> lamps;
    for (const ObjectOnTile& object :
         state.objectsIn(view.place, tiles.adjusted(-widestGlow, -widestGlow, widestGlow, widestGlow))) {
        const auto pose = view.poses.find(object.id);
        const bool isPosed = pose != view.poses.end();
        if (isPosed && pose->hidden)
            continue;
        const QPointF tile = isPosed ? pose->tile : QPointF(object.tile);
        if (const qint64 glow = glowOf(state, object.id); glow > 0)
            lamps.push_back({tile, static_cast<double>(glow) + 0.5});
        else if (object.id == state.player())
            lamps.push_back({tile, 1.5, 0.25}); // Enough to find oneself in the dark.
    }
    return lamps;
}

/// `centre` and `radius` are in cells of the grid.
void addLight(QImage& levels, QPointF centre, double radius, double strength)
{
    const QRect area =
        QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)).toAlignedRect() &
        levels.rect();
    const auto perArea = static_cast<float>(1 / (radius * radius));
    const auto brightest = static_cast<float>(strength * (lightLevels - 1));
    const auto middle = static_cast<float>(centre.x() - 0.5);
    const int left = area.left();
    const int right = area.right();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        uchar* line = levels.scanLine(y);
        const auto down = static_cast<float>(y + 0.5 - centre.y());
        for (int x = left; x <= right; ++x) {
            const float across = static_cast<float>(x) - middle;
            const float nearness =
                std::clamp(1.25F * (1 - (across * across + down * down) * perArea), 0.0F, 1.0F);
            line[x] = std::min(lightLevels - 1, line[x] + static_cast<int>(nearness * nearness * brightest));
        }
    }
}

} // namespace

QColor shadeOf(const State& state, const Id& place)
{
    if (state.flag(place, u"dark") && !shines(state, place))
        return {4, 4, 12, 244};
    if (state.flag(place, u"indoors"))
        return Qt::transparent;
    return QColor::fromRgba(daylightShade(minuteOfDay(state)));
}

void drawLighting(QPainter& painter, const State& state, const View& view, const Projection& projection,
                  const QRect& visible)
{
    const QColor shade = shadeOf(state, view.place);
    if (shade.alpha() == 0 || visible.isEmpty())
        return;
    const int cell =
        std::max(smallestLightCell, Projection::bounded(projection.tilePixels() / lightCellsPerTile));
    // The grid is fixed to the map, so that light does not shimmer as the view moves.
    const QPoint first(visible.left() / cell, visible.top() / cell);
    QImage levels(visible.right() / cell - first.x() + 1, visible.bottom() / cell - first.y() + 1,
                  QImage::Format_Indexed8);
    levels.fill(0);
    const double cellsPerTile = projection.tilePixels() / cell;
    for (const Lamp& lamp : lampsNear(state, view, projection.toTiles(visible))) {
        const QPointF centre = (lamp.tile - projection.firstTile + QPointF(0.5, 0.5)) * cellsPerTile - first;
        addLight(levels, centre, lamp.radius * cellsPerTile, lamp.strength);
    }

    const QRgb dark = qPremultiply(shade.rgba());
    const QRgb warm = qPremultiply(qRgba(255, 176, 64, shade.alpha() / 8));
    QList<QRgb> colors;
    for (int level = 0; level < lightLevels; ++level)
        colors.append(qUnpremultiply(mixed(dark, warm, level / (lightLevels - 1.0))));
    levels.setColorTable(colors);
    painter.save();
    painter.setClipRect(visible, Qt::IntersectClip);
    painter.drawImage(QRect(first * cell, levels.size() * cell),
                      levels.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    painter.restore();
}

} // namespace ws
