#include "editor/authoring/solver/moves/scene.h"

#include "core/sim/paths.h"
#include "core/sim/scope.h"

namespace ws::solver {

Scene::Scene(Model& model, const State& state, int position, bool isHurried)
    : model(model), state(state), position(position), isHurried(isHurried), place(here(state)),
      region(model.regions.regionOf(state, model.codec.unpack(position)))
{
}

void Scene::appendWithContents(const Id& id, QStringList& found) const
{
    if (id == state.player() || !isThing(state.kind(id)) || !model.slice.matters(state.sheetOf(id)))
        return;
    found.append(id);
    for (const Id& child : state.children(id))
        appendWithContents(child, found);
}

QStringList Scene::around() const
{
    QStringList found;
    for (const Id& id : state.children(place) + state.visitors(place) + model.timetable.comersTo(place))
        appendWithContents(id, found);
    found.removeDuplicates();
    return found;
}

QStringList Scene::held() const
{
    QStringList found;
    for (const Id& id : state.children(state.player()))
        appendWithContents(id, found);
    return found;
}

void Scene::add(const Action& action, std::optional<QPoint> stand)
{
    Move move{{action}, position, stand};
    // In a hurry, getting there is a move of its own.
    if (isHurried && stand && stand != model.codec.unpack(position).tile)
        move = {{{.verb = u"go-to"_s, .tile = stand}}, position};
    if (!m_listed.contains(move)) {
        m_listed.insert(move);
        moves.push_back(std::move(move));
    }
}

namespace {

void listStepsInto(Scene& scene, const Region& region, QPoint tile)
{
    for (const QPoint side : sides) {
        if (region.contains(tile - side))
            scene.add({.verb = u"step"_s, .way = directionOf(side)->name}, tile - side);
    }
}

/// Where one lands depends on where one left, unless the exit or the map beyond says where.
void listStepsOffEdge(Scene& scene, const Region& region, const TileMap& map, QPoint side)
{
    const State& state = scene.state;
    const QString way = directionOf(side)->name;
    const std::vector<Exit> exits = exitsOf(state, scene.place);
    const auto exit = std::ranges::find(exits, way, &Exit::way);
    const bool isListed = exit != exits.end();
    // With nothing to tread on by mistake and no rule that minds the way, `out` does as well.
    if (!isListed && (state.location(scene.place).isEmpty() ||
                      (region.crossings.empty() && !scene.guards({.verb = u"go"_s, .way = way}))))
        return;
    const bool landsAnywhere =
        isListed && !exit->tile && tilesOf(state, exit->place) && state.get(exit->place, u"entry").isEmpty();
    const QRect edge = edgeOf(map.bounds(), side);
    for (int index = 0; index < edge.width() * edge.height(); ++index) {
        const QPoint tile = edge.topLeft() + QPoint(index % edge.width(), index / edge.width());
        if (!region.contains(tile))
            continue;
        scene.add({.verb = u"step"_s, .way = way}, tile);
        if (!landsAnywhere)
            return;
    }
}

} // namespace

void listWalks(Scene& scene)
{
    const State& state = scene.state;
    for (const Exit& exit : exitsOf(state, scene.place))
        scene.add({.verb = u"go"_s, .way = exit.way});
    for (const Id& id : state.children(scene.place) + state.visitors(scene.place)) {
        if (exitThrough(state, id, scene.place).place.isEmpty())
            continue;
        const Action enter{u"go"_s, id};
        scene.add(enter);
        const auto tile = state.tileIn(id, scene.place);
        const bool headingMatters = state.kind(id) == Kind::Door ||
                                    !scene.model.triggers.of(scene.place).empty() ||
                                    !scene.model.triggers.of(gameId).empty() || scene.guards(enter);
        if (scene.region && tile && headingMatters)
            listStepsInto(scene, *scene.region, *tile);
    }
    const TileMap* map = scene.region ? tilesOf(state, scene.place) : nullptr;
    if (!map)
        return;
    for (const QPoint side : sides)
        listStepsOffEdge(scene, *scene.region, *map, side);
    for (const auto& [from, to] : scene.region->crossings)
        scene.add({.verb = u"go-to"_s, .tile = to}, from);
}

} // namespace ws::solver
