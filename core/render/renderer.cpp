#include "core/render/renderer.h"

#include "core/render/layer_painter.h"
#include "core/render/lighting.h"
#include "core/render/object_painter.h"
#include "core/world/map_loader.h"

#include <QPainter>

namespace ws {
namespace {

constexpr qsizetype mapsKept = 16;

} // namespace

class Renderer::Caches {
public:
    explicit Caches(BehaviourRegistry behaviours)
        : objects(std::move(behaviours), pictures, chunks), m_layers(mapsKept)
    {
    }

    void followImages(const World& world)
    {
        m_imagesChanged = pictures.dropChanged(world.assets()) || m_imagesChanged;
    }

    void follow(const State& state)
    {
        followImages(state.world());
        objects.follow(state, std::exchange(m_imagesChanged, false));
    }

    LayerPainter& layersOf(const Id& map)
    {
        if (!m_layers.contains(map))
            m_layers.insert(map, new LayerPainter(pictures, chunks));
        return *m_layers.object(map);
    }

    Pictures pictures;
    ChunkCache chunks;
    ObjectPainter objects;
    bool isAnimated = false;

private:
    QCache<Id, LayerPainter> m_layers;
    bool m_imagesChanged = false;
};

Renderer::Renderer(BehaviourRegistry behaviours) : m_caches(std::make_unique<Caches>(std::move(behaviours)))
{
}

Renderer::~Renderer() = default;

void Renderer::draw(QPainter& painter, const State& state, const View& view)
{
    m_caches->isAnimated = false;
    const TileMap* map = state.world().map(view.place);
    const QTransform toDevice = painter.deviceTransform();
    if (map == nullptr || !(view.zoom * toDevice.m11() > 0))
        return;
    const Projection projection{map->tileSize, view.zoom * toDevice.m11(), map->origin};
    const QPointF corner = (view.origin - QPointF(map->origin) * map->tileSize) * projection.scale;
    const QPoint shift(Projection::bounded(std::round(toDevice.dx() - corner.x())),
                       Projection::bounded(std::round(toDevice.dy() - corner.y())));
    QRectF wanted({0, 0}, view.size);
    if (painter.hasClipping())
        wanted &= painter.clipBoundingRect();
    if (wanted.isEmpty())
        return;
    const QRect visible = toDevice.mapRect(wanted).toAlignedRect().translated(-shift);
    const QRect onMap = visible & projection.toPlane(map->bounds());

    m_caches->follow(state);
    LayerPainter& layers = m_caches->layersOf(map->id);
    layers.follow(state, *map);

    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.setWorldTransform(QTransform::fromTranslate(shift.x(), shift.y()) * toDevice.inverted() *
                              painter.worldTransform());
    painter.setClipRect(visible, Qt::IntersectClip);
    const Assets& assets = state.world().assets();
    const bool groundMoves =
        layers.draw(painter, assets, Stratum::Ground, projection, onMap, view.milliseconds);
    const bool objectsMove =
        view.showObjects && m_caches->objects.draw(painter, state, *map, view, projection, visible);
    const bool overlayMoves =
        layers.draw(painter, assets, Stratum::Overlay, projection, onMap, view.milliseconds);
    if (view.lighting)
        drawLighting(painter, state, view, projection, onMap);
    painter.restore();
    m_caches->isAnimated = groundMoves || objectsMove || overlayMoves;
}

bool Renderer::isAnimated() const
{
    return m_caches->isAnimated;
}

QImage Renderer::spriteOf(const State& state, const Id& id)
{
    m_caches->follow(state);
    const Id holder = state.location(id);
    const int tileSize = tileSizeOf(state.definition(), holder.isEmpty() ? gameId : state.placeOf(holder));
    const Sprite sprite = m_caches->objects.sprites().of(state, id, {.facing = u"south"_s}, tileSize);
    return sprite.picture.copy(sprite.part);
}

QImage Renderer::tileImage(const World& world, const TileMap& map, Cell cell, bool isLowest)
{
    const TileMap::TilesetUse* use = cell == emptyCell ? nullptr : map.tilesetFor(tileNumber(cell));
    if (use == nullptr)
        return {};
    m_caches->followImages(world);
    const QImage tile = m_caches->pictures.tile(world.assets(), use->tileset, cell - use->first, isLowest);
    return tile.isNull() ? tile : resizedImage(tile, {map.tileSize, map.tileSize});
}

} // namespace ws
