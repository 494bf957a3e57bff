#include "editor/views/map/map_menu.h"

#include "core/sim/paths.h"
#include "editor/edits/objects.h"
#include "editor/painting/maps.h"
#include "editor/painting/placing.h"
#include "editor/painting/sprites.h"
#include "editor/pickers/object_actions.h"
#include "editor/views/map/map_canvas.h"
#include "editor/views/map/map_clipboard.h"
#include "editor/views/map/new_map_dialog.h"

#include <QMenu>

namespace ws {

namespace {

void warnIfWalledIn(Workbench& workbench, const Spot& spot)
{
    const State& state = workbench.document().state();
    const TileMap* map = state.world().map(spot.place);
    if (map && !isOpenGround(state, *map, *spot.tile))
        workbench.showStatus(Tr::tr("The tile %1 is solid, so the player cannot step on the link there.")
                                 .arg(writeSpot(spot)));
}

void addInterior(Workbench& workbench, const Spot& door)
{
    const std::optional<MapPlan> plan = askForMap(workbench, MapPurpose::Interior, door.place);
    if (!plan)
        return;
    Edit edit(workbench.document(), Tr::tr("New Interior"));
    const Spot doorway{createMap(edit, *plan), doorwayOf(plan->size)};
    linkTiles(edit, door, doorway, true);
    // So that typing "out" works too.
    const State& state = workbench.document().state();
    edit.setProperty(doorway.place, u"exit.out"_s,
                     state.get(gatewayAt(state, doorway.place, *doorway.tile), u"to"));
    edit.commit();
    workbench.navigator().select({doorway.place});
    emit workbench.navigator().mapRequested(doorway);
    warnIfWalledIn(workbench, door);
}

void pickLink(MapCanvas& canvas, const Spot& from, bool bothWays)
{
    Workbench& workbench = canvas.workbench();
    const auto link = [&workbench, from, bothWays](const Spot& to) {
        if (!workbench.document().definition().contains(from.place) || to == from)
            return;
        Edit edit(workbench.document(), Tr::tr("Link Tiles"));
        const Id portal = linkTiles(edit, from, to, bothWays);
        edit.commit();
        workbench.navigator().select({portal});
        warnIfWalledIn(workbench, to);
        warnIfWalledIn(workbench, from);
    };
    canvas.toolbox().set(&ToolSettings::pick,
                         TilePick{Tr::tr("Click the tile that this one leads to, on"), link});
}

void drawPicture(Workbench& workbench, const Id& id, int tileSize)
{
    Edit edit(workbench.document(), Tr::tr("New Picture"));
    const ImagePart picture = ensurePicture(edit, id, tileSize);
    edit.commit();
    emit workbench.navigator().pixelsRequested(picture.path, picture.area);
}

void addObjectEntries(QMenu& menu, MapCanvas& canvas, const Id& id)
{
    Workbench& workbench = canvas.workbench();
    Navigator& navigator = workbench.navigator();
    if (!navigator.selection().contains(id))
        navigator.select({id});
    if (const std::optional<Spot> target = destinationOf(canvas.state(), id, canvas.mapId())) {
        const QString name = plainMenuText(displayName(canvas.state().definition(), target->place));
        menu.addAction(icon(u"box-arrow-in-right"_s), Tr::tr("Open %1").arg(name), &canvas,
                       [&navigator, target] { emit navigator.mapRequested(*target); });
    }
    menu.addAction(icon(u"pencil"_s), Tr::tr("Draw Its Picture"), &canvas,
                   [&canvas, id] { drawPicture(canvas.workbench(), id, canvas.map().tileSize); });
    menu.addAction(icon(u"lightning"_s), Tr::tr("Add Rule…"), &canvas,
                   [&navigator, id] { emit navigator.ruleRequested(id, {}); });
    if (canvas.state().kind(id) == Kind::Npc)
        menu.addAction(icon(u"clock"_s), Tr::tr("Edit Schedule"), &canvas,
                       [&navigator, id] { emit navigator.scheduleRequested(id); });
    menu.addSeparator();
}

void addPlaceEntries(QMenu& menu, MapCanvas& canvas, const Spot& spot)
{
    Workbench& workbench = canvas.workbench();
    addBaseEntries(*menu.addMenu(icon(u"plus-circle"_s), Tr::tr("Add Here")), workbench,
                   [&workbench, spot](const QString& base) { addToMap(workbench, base, spot); });
    menu.addAction(icon(u"house-door"_s), Tr::tr("New Interior Behind This Tile…"), &canvas,
                   [&workbench, spot] { addInterior(workbench, spot); });
    QMenu* links = menu.addMenu(icon(u"link-45deg"_s), Tr::tr("Link to Another Tile"));
    links->addAction(Tr::tr("There and Back"), &canvas, [&canvas, spot] { pickLink(canvas, spot, true); });
    links->addAction(Tr::tr("One Way"), &canvas, [&canvas, spot] { pickLink(canvas, spot, false); });
    menu.addSeparator();
    menu.addAction(icon(u"person"_s), Tr::tr("Start the Game Here"), &canvas, [&workbench, spot] {
        Edit edit(workbench.document(), Tr::tr("Move the Start"));
        edit.setPlacement(workbench.document().definition().player(),
                          {.location = spot.place, .tile = spot.tile});
        edit.commit();
    });
    menu.addAction(icon(u"box-arrow-in-down"_s), Tr::tr("Make This the Map's Entrance"), &canvas,
                   [&workbench, spot] {
                       Edit edit(workbench.document(), Tr::tr("Set the Entry"));
                       edit.setProperty(spot.place, u"entry"_s, writePoint(*spot.tile));
                       edit.commit();
                   });
    menu.addSeparator();
    menu.addAction(icon(u"eyedropper"_s), Tr::tr("Paint with This Tile"), &canvas,
                   [&canvas, spot] { canvas.pickStamp(CellSet(QRect(*spot.tile, *spot.tile)), false); });
}

} // namespace

void addToMap(Workbench& workbench, const QString& base, const Spot& spot)
{
    const Placement placement{.location = spot.place, .tile = spot.tile};
    const std::optional<MapPlan> plan =
        base == u"map" ? askForMap(workbench, MapPurpose::Outdoors, spot.place) : std::nullopt;
    if (base == u"map" && !plan)
        return;
    Edit edit(workbench.document(), Tr::tr("Add Object"));
    const Id id = plan ? createMap(edit, *plan) : createObject(edit, base, placement);
    edit.setPlacement(id, placement);
    edit.commit();
    workbench.navigator().select({id});
    // A bench or a coin is named well enough by its template, and the map keeps its keys.
    const Definition& definition = workbench.document().definition();
    if (!plan && (!definition.contains(base) || isCharacter(definition.kind(id))))
        emit workbench.navigator().propertyRequested(id, u"name"_s);
}

void addBaseEntries(QMenu& menu, Workbench& workbench, const std::function<void(const QString&)>& chosen)
{
    menu.setToolTipsVisible(true);
    for (const BaseInfo& base : workbench.document().definition().bases()) {
        if ((!isThing(base.kind) && base.kind != Kind::Map) || base.kind == Kind::Player)
            continue;
        menu.addAction(kindIcon(base.kind), plainMenuText(base.name), &menu,
                       [chosen, name = base.name] { chosen(name); })
            ->setToolTip(plainToolTip(base.help()));
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("From a Template…"), &menu, [&workbench, chosen] {
        if (const std::optional<Id> id = chooseObject(workbench, Tr::tr("Choose a Template"), isTemplate))
            chosen(*id);
    });
}

void showMapMenu(MapCanvas& canvas, QPointF point)
{
    const Spot spot{canvas.mapId(), canvas.tileAt(point)};
    Navigator& navigator = canvas.workbench().navigator();
    auto* menu = new QMenu(&canvas);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QStringList under = canvas.objects().at(point);
    if (!under.isEmpty())
        addObjectEntries(*menu, canvas, under.front());

    if (canvas.map().bounds().contains(*spot.tile)) {
        menu->addAction(icon(u"play-fill"_s), Tr::tr("Play from Here…"), &canvas,
                        [&navigator, spot] { emit navigator.playFromHereRequested(spot); });
        menu->addAction(icon(u"geo-alt"_s), Tr::tr("Teleport the Player Here"), &canvas,
                        [&navigator, spot] { emit navigator.teleportRequested(spot); })
            ->setEnabled(!canvas.toolbox().settings().testPlayer.place.isEmpty());
        menu->addSeparator();
        addPlaceEntries(*menu, canvas, spot);
        menu->addSeparator();
    }
    const bool hasSelection = !canvas.selection().isEmpty() || !canvas.objects().selected().empty();
    menu->addAction(icon(u"scissors"_s), Tr::tr("Cut"), &canvas, [&canvas] { cutFromMap(canvas); })
        ->setEnabled(hasSelection);
    menu->addAction(icon(u"files"_s), Tr::tr("Copy"), &canvas, [&canvas] { copyFromMap(canvas); })
        ->setEnabled(hasSelection);
    menu->addAction(icon(u"clipboard"_s), Tr::tr("Paste"), &canvas,
                    [&canvas, spot] { pasteOnMap(canvas, *spot.tile); });
    menu->addAction(icon(u"trash"_s), Tr::tr("Delete"), &canvas, [&canvas] { deleteFromMap(canvas); })
        ->setEnabled(hasSelection);
    menu->popup(canvas.viewport()->mapToGlobal(canvas.toView(point).toPoint()));
}

} // namespace ws
