#include "core/render/sprites.h"

#include "core/world/map_loader.h"

#include <QPainter>
#include <algorithm>
#include <array>

namespace ws {
namespace {

constexpr int largestMarker = 128;

/// Diagonals show the side.
int rowOf(const QString& facing)
{
    const Direction* direction = facing.isEmpty() ? nullptr : findDirection(facing);
    if (direction == nullptr)
        return 0;
    if (direction->step.x() != 0)
        return direction->step.x() < 0 ? 1 : 2;
    return direction->step.y() < 0 ? 3 : 0;
}

std::pair<QStringView, QString> imageInUse(const State& state, const Id& id)
{
    static const std::array<std::pair<QStringView, QStringView>, 2> looks{
        {{u"img.open", u"open"}, {u"img.active", u"active"}}};
    for (const auto& [property, flag] : looks) {
        if (QString name = state.get(id, property); !name.isEmpty() && state.flag(id, flag))
            return {property, std::move(name)};
    }
    return {u"img", state.get(id, u"img")};
}

} // namespace

QSize frameSizeIn(QSize sheet, qint64 frames)
{
    constexpr int facings = 4;
    return frames < 1 ? QSize(0, 0)
                      : QSize(static_cast<int>(sheet.width() / frames), sheet.height() / facings);
}

Sprite Sprites::of(const State& state, const Id& id, const Stance& stance, int tileSize)
{
    const auto [property, name] = imageInUse(state, id);
    if (name.isEmpty())
        return {};
    Sprite sprite = named(state, id, property, name, stance.milliseconds, tileSize);
    const qint64 frames = state.number(id, u"frames");
    const QSize size = frameSizeIn(sprite.part.size(), frames);
    if (!sprite.isWholeFile || size.isEmpty())
        return sprite;
    const int column = std::max(0, stance.frame) % static_cast<int>(frames);
    const int row = rowOf(stance.facing.isEmpty() ? fold(state.get(id, u"facing")) : stance.facing);
    sprite.part = {QPoint(column * size.width(), row * size.height()), size};
    return sprite;
}

Sprite Sprites::named(const State& state, const Id& id, QStringView property, const QString& name,
                      qint64 milliseconds, int tileSize)
{
    const Id sheet = state.sheetOf(id);
    const QStringView naming = state.definition().stated(sheet, property) ? property : u"img";
    const Stated stated = state.definition().stated(sheet, naming);
    const std::pair key(stated ? folderOf(stated.source->file->path) : u"/"_s + sheet, name);
    auto& sources = m_sources[tileSize];
    auto source = sources.find(key);
    if (source == sources.end())
        source = sources.insert(key, load(state.world(), sheet, naming, name, tileSize));
    if (!source->tileset)
        return {source->picture, source->picture.rect(), false, !source->isPlaceholder};
    const Tileset& tileset = *source->tileset;
    const QRect part = tileset.sourceOf(tileset.frameAt(source->tile, milliseconds), source->picture.size());
    return {part.isEmpty() ? QImage() : source->picture, part, tileset.animations.contains(source->tile)};
}

Sprites::Source Sprites::load(const World& world, const Id& sheet, QStringView property, const QString& name,
                              int tileSize)
{
    Source source;
    if (const QString path = world.findFile(sheet, property, name); !path.isEmpty()) {
        source.picture = m_pictures.picture(world.assets(), path);
    } else if (const std::optional<TileName> named = parseTileName(name)) {
        source.tileset = loadTileset(world, sheet, property, named->tileset, tileSize);
        source.tile = named->tile;
    }
    if (source.tileset)
        source.picture =
            m_pictures.picture(world.assets(), source.tileset->imagePath, false, source.tileset->colorKey);
    if (source.picture.isNull() ||
        (source.tileset && source.tileset->sourceOf(source.tile, source.picture.size()).isEmpty()))
        return {.picture = placeholder(std::min(tileSize, largestMarker)), .isPlaceholder = true};
    return source;
}

Sprite Sprites::marker(Kind kind, int tileSize)
{
    QImage& image = m_markers[{static_cast<int>(kind), tileSize}];
    if (image.isNull())
        image = markerImage(kind, std::min(tileSize, largestMarker));
    return {image, image.rect()};
}

QImage markerImage(Kind kind, int side)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    painter.scale(side / 16.0, side / 16.0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(24, 20, 36));
    painter.setBrush(colorOf(kind));
    if (isCharacter(kind)) {
        painter.drawRoundedRect(QRectF(3.5, 8.5, 9, 7), 2, 2);
        painter.drawEllipse(QRectF(4.5, 1.5, 7, 7));
    } else if (kind == Kind::Portal) {
        painter.drawEllipse(QRectF(2.5, 2.5, 11, 11));
        painter.drawEllipse(QRectF(5.5, 5.5, 5, 5));
    } else if (kind == Kind::Item) {
        painter.drawPolygon(QPolygonF({{8, 2.5}, {13.5, 8}, {8, 13.5}, {2.5, 8}}));
    } else {
        painter.drawRoundedRect(QRectF(2.5, 2.5, 11, 11), 1.5, 1.5);
    }
    return image;
}

QColor colorOf(Kind kind)
{
    switch (kind) {
    case Kind::Player:
        return {255, 255, 255};
    case Kind::Npc:
        return {255, 140, 90};
    case Kind::Portal:
        return {190, 130, 255};
    case Kind::Item:
        return {255, 215, 80};
    case Kind::Room:
    case Kind::Map:
        return {110, 200, 255};
    default:
        return {190, 170, 140};
    }
}

} // namespace ws
