#include "editor/views/tileset/install.h"

#include "core/world/map_loader.h"
#include "editor/painting/width_keeper.h"
#include "editor/views/tileset/new_tileset_dialog.h"
#include "editor/views/tileset/pixel_view.h"
#include "editor/views/tileset/tileset_view.h"

namespace ws {

void installTilesetViews(Workbench& workbench)
{
    Navigator& navigator = workbench.navigator();
    QObject::connect(
        &navigator, &Navigator::tilesetRequested, workbench.window(), [&workbench](const Id& sheet) {
            if (workbench.document().definition().tilesets().contains(sheet))
                workbench.openTab(u"tileset:"_s + sheet, [&] { return new TilesetView(workbench, sheet); });
        });
    QObject::connect(&navigator, &Navigator::pixelsRequested, workbench.window(),
                     [&workbench](const QString& path, const QRect& area) {
                         if (!workbench.document().world()->files().exists(path))
                             return;
                         QWidget* tab = workbench.openTab(u"pixels:"_s + path,
                                                          [&] { return new PixelView(workbench, path); });
                         static_cast<PixelView*>(tab)->showArea(area);
                     });
    addCommand(workbench, Workbench::Menu::Map, u"tilesets"_s, Tr::tr("New Tile&set…"), u"grid-3x3-gap"_s, {},
               [&workbench] {
                   const Id sheet =
                       askForTileset(workbench, tileSizeOf(workbench.document().definition(), gameId));
                   emit workbench.navigator().tilesetRequested(sheet);
               });
    QObject::connect(
        new WidthKeeper(workbench.document(), workbench.window()), &WidthKeeper::kept, workbench.window(),
        [&workbench](const QString& path) {
            workbench.showStatus(
                Tr::tr("%1 has a new width. Its tiles keep their numbers, so no map has changed.").arg(path));
        });
}

} // namespace ws
