#include "core/render/object_painter.h"

#include "core/render/standing.h"
#include "core/render/tile_atlas.h"

#include <QPainter>
#include <algorithm>

namespace ws {
namespace {

/// With tiles smaller than this, a view can hold more objects than can be drawn for every frame.
constexpr double smallestLiveTile = 14;
constexpr qsizetype mostChangesTraced = 64;
/// How far a sprite that has not been seen yet is expected to reach.
constexpr int usualReach = 2;
/// A sprite that would be larger than this is scaled as it is drawn, where only its visible part costs.
constexpr int largestResizedSide = 512;

} // namespace

/// One drawing of some objects, and the canvas for each in turn.
class ObjectPainter::Pass : public Canvas {
public:
    Pass(ObjectPainter& owner, QPainter& painter, const State& state, const TileMap& map, const View& view,
         const Projection& projection)
        : m_owner(owner), m_painter(painter), m_state(state), m_map(map), m_view(view),
          m_projection(projection)
    {
    }

    bool isAnimated = false;
    std::vector<size_t> drawn;

    void draw(const std::vector<Standing>& objects)
    {
        for (const Standing& object : objects) {
            drawn.push_back(qHash(object.id));
            if (m_projection.tilePixels() < smallestDetailedTile)
                drawDot(object);
            else
                drawOne(object);
        }
    }

    void sprite() override
    {
        Stance stance{.milliseconds = m_view.milliseconds};
        if (m_object->pose != nullptr)
            stance = {m_object->pose->frame, m_object->pose->facing, m_view.milliseconds};
        Sprite look = m_owner.m_sprites.of(m_state, m_object->id, stance, m_map.tileSize);
        if (look.part.isNull() && (m_view.showUnseen || isCharacter(m_object->kind)))
            look = m_owner.m_sprites.marker(m_object->kind, m_map.tileSize);
        show(look, {(m_map.tileSize - look.part.width()) / 2, m_map.tileSize - look.part.height()});
    }

    void image(const QString& name, QPoint at) override
    {
        show(m_owner.m_sprites.named(m_state, m_object->id, u"script", name, m_view.milliseconds,
                                     m_map.tileSize),
             at);
    }

    void tile(Cell cell, QPoint at) override
    {
        const TileMap::TilesetUse* use = cell == emptyCell ? nullptr : m_map.tilesetFor(tileNumber(cell));
        if (use == nullptr)
            return;
        const Cell shown = frameOf(m_map, cell, m_view.milliseconds) - use->first;
        isAnimated = isAnimated || use->tileset.animations.contains(tileNumber(cell) - use->first);
        m_painter.drawImage(target({at, QSize(m_map.tileSize, m_map.tileSize)}),
                            m_owner.m_pictures.tile(m_state.world().assets(), use->tileset, shown, false));
    }

    void rectangle(const QRect& area, const QColor& color) override
    {
        m_painter.fillRect(target(area), color);
    }

    void text(const QString& text, QPoint at, const QColor& color) override
    {
        const QRect line = target({at, QSize(1, std::max(1, m_map.tileSize / 2))});
        QFont font = m_painter.font();
        font.setPixelSize(std::clamp(line.height(), 1, largestResizedSide));
        m_painter.setFont(font);
        m_painter.setPen(color);
        m_painter.drawText(line, Qt::TextDontClip, text);
    }

private:
    QRect target(const QRect& area) const { return m_projection.toPlane(m_object->tile, area); }

    void drawDot(const Standing& object)
    {
        const QRect area = m_projection.toPlane(object.tile, QRect(0, 0, m_map.tileSize, m_map.tileSize));
        m_painter.fillRect(QRect(area.topLeft(), area.size().expandedTo({1, 1})), colorOf(object.kind));
    }

    void drawOne(const Standing& object)
    {
        m_object = &object;
        const std::unique_ptr<Behaviour> behaviour = m_owner.m_behaviours.make(m_state, object.id);
        // Syncing out only reads the state.
        behaviour->sync(Sync::Out, const_cast<State&>(m_state));
        behaviour->draw(m_state, *this);
    }

    void show(const Sprite& sprite, QPoint at)
    {
        isAnimated = isAnimated || sprite.isAnimated;
        if (sprite.picture.isNull())
            return;
        m_owner.m_largestSprite =
            std::max({m_owner.m_largestSprite, sprite.part.width(), sprite.part.height()});
        const QRect area = target({at, sprite.part.size()});
        if (area.size() == sprite.part.size() || std::max(area.width(), area.height()) > largestResizedSide)
            m_painter.drawImage(area, sprite.picture, sprite.part);
        else if (!area.isEmpty())
            m_painter.drawImage(area.topLeft(),
                                m_owner.m_pictures.resized(sprite.picture, sprite.part, area.size()));
    }

    ObjectPainter& m_owner;
    QPainter& m_painter;
    const State& m_state;
    const TileMap& m_map;
    const View& m_view;
    const Projection& m_projection;
    const Standing* m_object = nullptr;
};

ObjectPainter::ObjectPainter(BehaviourRegistry behaviours, Pictures& pictures, ChunkCache& chunks)
    : m_behaviours(std::move(behaviours)), m_pictures(pictures), m_chunks(chunks), m_sprites(pictures)
{
}

void ObjectPainter::follow(const State& state, bool imagesChanged)
{
    const World& world = state.world();
    const bool isSameWorld = &world == m_world && !imagesChanged;
    if (isSameWorld && world.revision() == m_revision)
        return;
    const std::optional<QSet<Id>> changed = isSameWorld ? world.changesSince(m_revision) : std::nullopt;
    const std::set<Id>& tilesets = world.definition().tilesets();
    const auto hasChanged = [&](const Id& id) { return changed->contains(id); };
    if (!changed || changed->size() > mostChangesTraced || tilesets != m_tilesets ||
        std::any_of(tilesets.begin(), tilesets.end(), hasChanged)) {
        m_sprites.clear();
        m_chunks.drop(Stratum::Objects);
        m_chunkedPlaces.clear();
    } else {
        dropChunksOf(state, *changed);
    }
    m_world = &world;
    m_revision = world.revision();
    m_tilesets = tilesets;
}

void ObjectPainter::dropChunksOf(const State& state, const QSet<Id>& changed)
{
    std::vector<size_t> hashes;
    for (const Id& id : changed)
        hashes.push_back(qHash(id));
    for (auto place = m_chunkedPlaces.cbegin(); place != m_chunkedPlaces.cend(); ++place) {
        QList<QPoint> tiles;
        for (const Id& id : changed)
            tiles += tilesOnMap(state, id, place.key());
        m_chunks.drop(place.key(), Stratum::Objects, [&](const Chunk& chunk, const QRect& under) {
            const QRect reach = reachOf(under, place->first);
            return std::any_of(tiles.cbegin(), tiles.cend(),
                               [&](QPoint tile) { return reach.contains(tile); }) ||
                   std::find_first_of(chunk.objects.begin(), chunk.objects.end(), hashes.begin(),
                                      hashes.end()) != chunk.objects.end();
        });
    }
}

QRect ObjectPainter::reachOf(const QRect& tiles, int tileSize) const
{
    const int reach = std::max(usualReach, m_largestSprite / tileSize + 1);
    return tiles.adjusted(-reach / 2 - 1, -1, reach / 2 + 1, reach);
}

bool ObjectPainter::draw(QPainter& painter, const State& state, const TileMap& map, const View& view,
                         const Projection& projection, const QRect& visible)
{
    const bool isPlayed = !state.overlay().values.isEmpty() || !state.overlay().placements.isEmpty();
    if (projection.tilePixels() >= smallestLiveTile || isPlayed || !view.poses.isEmpty()) {
        // Looking further than is known to be needed finds large sprites before they should show.
        const QRect tiles = reachOf(projection.toTiles(visible), map.tileSize).adjusted(-2, 0, 2, 4);
        Pass pass(*this, painter, state, map, view, projection);
        pass.draw(standingIn(state, view, tiles));
        return pass.isAnimated;
    }

    const std::pair manner(map.tileSize, view.showUnseen);
    if (m_chunkedPlaces.value(map.id) != manner)
        m_chunks.drop(map.id, Stratum::Objects);
    m_chunkedPlaces.insert(map.id, manner);
    const View still{.place = view.place, .showUnseen = view.showUnseen};
    const auto paint = [&](Chunk& chunk, const QRect& pixels, bool isNew) {
        if (!isNew)
            return;
        const std::vector<Standing> objects =
            standingIn(state, still, reachOf(projection.toTiles(pixels), map.tileSize));
        if (objects.empty())
            return;
        chunk.image = QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        chunk.image.fill(0);
        QPainter chunkPainter(&chunk.image);
        chunkPainter.translate(-pixels.topLeft());
        Pass pass(*this, chunkPainter, state, map, still, projection);
        pass.draw(objects);
        chunk.objects = std::move(pass.drawn);
    };
    const QRect reach = reachOf({}, map.tileSize);
    m_chunks.draw(nullptr, map.id, Stratum::Objects, projection, visible, paint);
    // A sprite larger than any before may belong in chunks that were drawn without it.
    if (reach != reachOf({}, map.tileSize))
        m_chunks.drop(Stratum::Objects);
    m_chunks.draw(&painter, map.id, Stratum::Objects, projection, visible, paint);
    return false;
}

} // namespace ws
