#include "editor/views/map/map_clipboard.h"

#include "editor/edits/copying.h"
#include "editor/painting/layers.h"
#include "editor/painting/maps.h"
#include "editor/pickers/object_actions.h"
#include "editor/views/map/map_canvas.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace ws {

namespace {

/// Tiles mean nothing without their world's tilesets, so they stay within this process.
class CopiedTiles : public QMimeData {
public:
    CopiedTiles(Stamp copied, QPoint from) : stamp(std::move(copied)), corner(from)
    {
        setData(u"application/x-worldsheet-tiles"_s, {});
    }

    Stamp stamp;
    QPoint corner;
};

const CopiedTiles* copiedTiles()
{
    return dynamic_cast<const CopiedTiles*>(QGuiApplication::clipboard()->mimeData());
}

bool actsOnTiles(const MapCanvas& canvas)
{
    const bool holdsObjects =
        canvas.toolbox().settings().tool == Tool::Objects && !canvas.objects().selected().empty();
    return !canvas.selection().isEmpty() && !holdsObjects;
}

QStringList idsSelectedOn(const MapCanvas& canvas)
{
    QStringList ids;
    for (const ObjectOnTile& object : canvas.objects().selected())
        ids.append(object.id);
    ids.removeDuplicates();
    return ids;
}

void changeTiles(MapCanvas& canvas, const QString& label, const std::function<void(Stroke&)>& change)
{
    if (const Status open = canPaint(canvas.map(), canvas.layer()); !open) {
        emit canvas.refused(open.error());
        return;
    }
    Stroke stroke(canvas.workbench().document(), canvas.mapId(), label);
    change(stroke);
    stroke.commit();
}

} // namespace

void copyFromMap(const MapCanvas& canvas)
{
    QClipboard* clipboard = QGuiApplication::clipboard();
    if (actsOnTiles(canvas)) {
        const CellSet& area = canvas.selection();
        clipboard->setMimeData(
            new CopiedTiles(stampFromMap(canvas.map(), canvas.layers(), area), area.bounds().topLeft()));
    } else if (!canvas.objects().selected().empty()) {
        copyToClipboard(canvas.workbench(), idsSelectedOn(canvas));
    }
}

void cutFromMap(MapCanvas& canvas)
{
    if (!actsOnTiles(canvas))
        return cutToClipboard(canvas.workbench(), idsSelectedOn(canvas));
    copyFromMap(canvas);
    deleteFromMap(canvas);
}

void deleteFromMap(MapCanvas& canvas)
{
    if (actsOnTiles(canvas))
        changeTiles(canvas, Tr::tr("Delete Tiles"),
                    [&](Stroke& stroke) { stroke.erase(canvas.layers(), canvas.selection()); });
    else if (!canvas.objects().selected().empty())
        confirmAndDelete(canvas.workbench(), idsSelectedOn(canvas));
}

void selectAllOnMap(MapCanvas& canvas)
{
    if (canvas.toolbox().settings().tool != Tool::Objects) {
        canvas.setSelection(CellSet(canvas.map().bounds()));
        return;
    }
    QStringList ids;
    for (const ObjectOnTile& object : canvas.state().objectsIn(canvas.mapId(), canvas.map().bounds()))
        ids.append(object.id);
    ids.removeDuplicates();
    canvas.workbench().navigator().select(ids);
}

void pasteOnMap(MapCanvas& canvas, QPoint tile)
{
    if (const CopiedTiles* copied = copiedTiles()) {
        // A selection would keep the tiles from going anywhere else.
        canvas.setSelection({});
        canvas.toolbox().set(&ToolSettings::random, false);
        canvas.toolbox().set(&ToolSettings::tool, Tool::Stamp);
        canvas.toolbox().setStamp(copied->stamp);
        return;
    }
    Edit edit(canvas.workbench().document(), Tr::tr("Paste"));
    const QStringList ids = pasteObjects(edit, QGuiApplication::clipboard()->text(),
                                         Placement{.location = canvas.mapId(), .tile = tile});
    edit.commit();
    if (!ids.isEmpty())
        canvas.workbench().navigator().select(ids);
}

void pasteInPlace(MapCanvas& canvas)
{
    const CopiedTiles* copied = copiedTiles();
    if (!copied)
        return;
    const CellSet area(QRect(copied->corner, copied->stamp.size()));
    changeTiles(canvas, Tr::tr("Paste Tiles"), [&](Stroke& stroke) {
        stroke.paint(Pattern(copied->stamp, copied->corner), canvas.layer(), area);
    });
}

void cropToSelection(MapCanvas& canvas)
{
    if (canvas.selection().isEmpty()) {
        emit canvas.refused(Tr::tr("First select the tiles to keep."));
        return;
    }
    Edit edit(canvas.workbench().document(), Tr::tr("Crop Map"));
    resizeMap(edit, canvas.mapId(), canvas.selection().bounds());
    edit.commit();
    canvas.setSelection({});
}

} // namespace ws
