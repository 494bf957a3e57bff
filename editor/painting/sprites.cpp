#include "editor/painting/sprites.h"

#include "core/render/sprites.h"
#include "core/world/map_loader.h"
#include "editor/edits/objects.h"
#include "editor/painting/sheet_values.h"
#include "editor/painting/tilesets.h"

namespace ws {

std::optional<std::pair<Tileset, int>> tileOfSprite(const World& world, const Id& id, const QString& property,
                                                    const QString& sprite, int tileSize)
{
    const std::optional<TileName> named = parseTileName(sprite);
    const std::optional<Tileset> tileset =
        named ? loadTileset(world, id, property, named->tileset, tileSize) : std::nullopt;
    return tileset ? std::optional(std::pair(*tileset, named->tile)) : std::nullopt;
}

QSize frameSizeOf(const World& world, const QString& path)
{
    const Definition& definition = world.definition();
    for (const Id& id : definition.having(u"frames"_s)) {
        const int frames = definition.value(id, u"frames").toInt();
        if (frames > 0 && world.findFile(id, u"img", definition.value(id, u"img")) == path)
            return frameSizeIn(world.assets().image(path).valueOr({}).size(), frames);
    }
    return {0, 0};
}

ImagePart ensurePicture(Edit& edit, const Id& id, int tileSize)
{
    const auto world = edit.document().world();
    const QString name = world->definition().value(id, u"img");
    if (const auto tile = tileOfSprite(*world, id, u"img"_s, name, tileSize)) {
        const auto& [tileset, number] = *tile;
        if (const QRect area = tileset.sourceOf(number, tilesetImage(*world, tileset).size());
            !area.isEmpty())
            return ImagePart{tileset.imagePath, area};
    }
    if (const QString path = name.isEmpty() ? name : world->findFile(id, u"img", name); !path.isEmpty())
        return ImagePart{path, {{0, 0}, frameSizeOf(*world, path)}};

    QImage blank(tileSize, tileSize, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    const QString path = pathBeside(*world, id, id + u".png"_s);
    edit.setImage(path, blank);
    edit.setProperty(id, u"img"_s, fileNameFor(*world, id, path));
    return ImagePart{path};
}

} // namespace ws
