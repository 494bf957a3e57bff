#include "editor/pickers/tile_picking.h"

#include "editor/edits/objects.h"

#include <QPointer>

namespace ws {

Id mapToPickOn(Workbench& workbench, const Id& wanted)
{
    const Definition& definition = workbench.document().definition();
    for (const Id& near : {wanted, workbench.navigator().selection().value(0), definition.player()}) {
        const Id place = placeAround(definition, near);
        if (!place.isEmpty() && definition.kind(place) == Kind::Map)
            return place;
    }
    for (const Id& place : definition.places()) {
        if (definition.kind(place) == Kind::Map)
            return place;
    }
    return {};
}

void pickTile(Workbench& workbench, const Id& map, QObject* field, const TilePicked& picked)
{
    if (map.isEmpty()) {
        workbench.showStatus(Tr::tr("This world has no map on which to pick a tile."));
        return;
    }
    Navigator& navigator = workbench.navigator();
    emit navigator.tilePickRequested(map, [&navigator, picked, alive = QPointer(field),
                                           selection = navigator.selection()](const Spot& spot) {
        if (alive && navigator.selection() == selection)
            picked(spot);
    });
}

} // namespace ws
