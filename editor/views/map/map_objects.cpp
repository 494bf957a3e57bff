#include "editor/views/map/map_objects.h"

#include "core/render/standing.h"
#include "editor/painting/placing.h"

namespace ws {

MapObjects::MapObjects(Workbench& workbench, const Toolbox& toolbox, const TileMap& map)
    : m_workbench(workbench), m_toolbox(toolbox), m_map(map), m_minuteOfDay(toolbox.settings().minuteOfDay)
{
    const auto forget = [this] {
        m_scheduled.reset();
        m_selected.reset();
    };
    connect(&workbench.navigator(), &Navigator::selectionChanged, this, [this] { m_selected.reset(); });
    connect(&workbench.document(), &Document::changed, this, [forget](const DocumentChange& change) {
        if (!change.objects.isEmpty())
            forget();
    });
    connect(&toolbox, &Toolbox::changed, this, [this, forget] {
        if (std::exchange(m_minuteOfDay, m_toolbox.settings().minuteOfDay) !=
            m_toolbox.settings().minuteOfDay)
            forget();
    });
}

const State& MapObjects::state() const
{
    if (!m_minuteOfDay)
        return m_workbench.document().state();
    if (!m_scheduled)
        m_scheduled.emplace(stateAtMinute(m_workbench.document().world(), *m_minuteOfDay));
    return *m_scheduled;
}

QStringList MapObjects::at(QPointF point) const
{
    if (!m_toolbox.settings().showObjects)
        return {};
    const QPoint tile = cellAt(point, {m_map.tileSize, m_map.tileSize});
    QStringList standing;
    QStringList reaching;
    // A picture that is larger than its tile rises from it, and spreads to both sides.
    for (const ObjectOnTile& object :
         state().objectsIn(m_map.id, {tile - QPoint(2, 0), tile + QPoint(2, 4)})) {
        if (object.tile == tile) {
            standing.prepend(object.id);
            continue;
        }
        const QImage sprite = m_workbench.renderer().spriteOf(state(), object.id);
        const QPointF foot = (object.tile + QPointF(0.5, 1)) * m_map.tileSize;
        const QPoint pixel = cellAt(point - foot + QPointF(sprite.width() / 2.0, sprite.height()), {1, 1});
        if (sprite.valid(pixel) && qAlpha(sprite.pixel(pixel)) > 0)
            reaching.prepend(object.id);
    }
    return standing + reaching;
}

const std::vector<ObjectOnTile>& MapObjects::selected() const
{
    if (!m_selected) {
        m_selected.emplace();
        for (const Id& id : m_workbench.navigator().selection())
            for (const QPoint tile : tilesOnMap(state(), id, m_map.id))
                m_selected->push_back({id, tile});
        std::ranges::sort(*m_selected, {}, [](const ObjectOnTile& object) {
            return std::pair(object.tile.y(), object.tile.x());
        });
    }
    return *m_selected;
}

QRect MapObjects::selectedBox() const
{
    QRect box;
    for (const ObjectOnTile& object : selected())
        box |= QRect(object.tile, object.tile);
    return box;
}

QPoint MapObjects::offsetWithinMap(QPoint offset) const
{
    const QRect box = selectedBox();
    const QRect room = m_map.bounds() | box;
    return {std::clamp(offset.x(), room.left() - box.left(), room.right() - box.right()),
            std::clamp(offset.y(), room.top() - box.top(), room.bottom() - box.bottom())};
}

void MapObjects::moveSelected(QPoint offset)
{
    const std::vector<ObjectOnTile> objects = selected();
    if (objects.empty())
        return;
    offset = offsetWithinMap(offset);
    Edit edit(m_workbench.document(), objects.size() == 1 ? Tr::tr("Move Object") : Tr::tr("Move Objects"));
    for (const ObjectOnTile& object : objects)
        moveOnMap(edit, object.id, {m_map.id, object.tile}, object.tile + offset, m_minuteOfDay);
    edit.commit();
}

} // namespace ws
