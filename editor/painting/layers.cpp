#include "editor/painting/layers.h"

#include "editor/edits/objects.h"
#include "editor/painting/sheet_values.h"

#include <QFileInfo>
#include <algorithm>

namespace ws {

namespace {

QMap<QString, QString> layerProperties(const TileMap& map)
{
    QMap<QString, QStringList> lists;
    for (const TileMap::Layer& layer : map.layers) {
        lists[layer.isOverlay ? u"overlay"_s : u"map"_s].append(layer.name);
        if (layer.hidden)
            lists[u"hidden-layers"_s].append(layer.name);
        if (layer.locked)
            lists[u"locked-layers"_s].append(layer.name);
        if (layer.opacity < 1)
            lists[u"opacity"_s].append(layer.name + u' ' + QString::number(qRound(layer.opacity * 100)));
    }
    QMap<QString, QString> properties;
    for (const auto& [name, entries] : lists.asKeyValueRange())
        properties.insert(name, entries.join(u", "_s));
    return properties;
}

bool isUsedByAnotherMap(const World& world, const Id& map, const QString& path)
{
    return std::ranges::any_of(world.definition().places(), [&](const Id& place) {
        return place != map && layerPaths(world, place).contains(path);
    });
}

void moveToCsv(Edit& edit, const Id& map, TileMap::Layer& layer, const QString& stem, const TileLayer& cells)
{
    const auto world = edit.document().world();
    layer.path = pathBeside(*world, map, stem + u".csv"_s);
    edit.setLayer(layer.path, {cells, {}});
    layer.name = fileNameFor(*world, map, layer.path);
}

QString stemOf(const TileMap::Layer& layer)
{
    return QFileInfo(layer.path.isEmpty() ? layer.name : layer.path).completeBaseName();
}

/// In an image, 0 is a tile in the lowest layer and empty in any other, so a move would change the map.
void convertImagesThatChangeMeaning(Edit& edit, TileMap& map)
{
    for (TileMap::Layer& layer : map.layers) {
        if (!layer.file || layer.file->form.type == LayerForm::Type::Csv)
            continue;
        const bool isLowest = &layer == &map.layers.front() && !layer.isOverlay;
        if (layer.file->form.zeroIsEmpty == isLowest)
            moveToCsv(edit, map.id, layer, stemOf(layer), layer.file->cells);
    }
}

/// Writes the properties that `change` affects, and removes the files that no map needs any more.
void changeLayers(Edit& edit, const Id& id, const std::function<void(TileMap&)>& change)
{
    const TileMap before = currentMap(edit.document(), id);
    TileMap after = before;
    change(after);

    const auto old = layerProperties(before);
    const auto wanted = layerProperties(after);
    for (const QString& name : {u"map"_s, u"overlay"_s, u"hidden-layers"_s, u"locked-layers"_s, u"opacity"_s})
        if (old.value(name) != wanted.value(name))
            putProperty(edit, id, name, wanted.value(name));

    for (const TileMap::Layer& layer : before.layers) {
        const bool stays = std::ranges::count(after.layers, layer.path, &TileMap::Layer::path) > 0;
        if (!stays && layer.file && !isUsedByAnotherMap(*edit.document().world(), id, layer.path))
            edit.removeFile(layer.path);
    }
}

QString stemFor(const Id& map, const QString& title)
{
    return map + u'-' + idFromName(title);
}

void copyLayerFile(Edit& edit, const Id& map, TileMap::Layer& layer, const QString& stem)
{
    const auto bytes = edit.document().bytes(layer.path);
    if (!bytes)
        return;
    const auto world = edit.document().world();
    layer.path = pathBeside(*world, map, stem + u'.' + QFileInfo(layer.path).suffix());
    edit.setBytes(layer.path, *bytes);
    layer.name = fileNameFor(*world, map, layer.path);
}

} // namespace

TileMap currentMap(const Document& document, const Id& map)
{
    const TileMap* found = document.world()->map(map);
    return found ? *found : TileMap();
}

QString layerTitle(const TileMap& map, int layer)
{
    const QString stem = stemOf(map.layers[layer]);
    const QString prefix = map.id + u'-';
    return stem.startsWith(prefix) && stem != prefix ? stem.mid(prefix.size()) : stem;
}

Status canPaint(const TileMap& map, int layer)
{
    if (layer < 0 || layer >= std::ssize(map.layers))
        return Failure{Tr::tr("This map has no layer to paint on. Add one in the Layers panel.")};
    const TileMap::Layer& found = map.layers[layer];
    if (!found.file)
        return Failure{Tr::tr("The layer's file, %1, is missing or cannot be read.").arg(found.name)};
    if (found.locked)
        return Failure{Tr::tr("The layer \"%1\" is locked.").arg(layerTitle(map, layer))};
    if (found.hidden)
        return Failure{Tr::tr("The layer \"%1\" is hidden.").arg(layerTitle(map, layer))};
    return {};
}

bool fitsItsForm(const LayerFile& file)
{
    if (file.form.type == LayerForm::Type::Csv)
        return true;
    for (int y = 0; y < file.cells.size().height(); ++y)
        for (int x = 0; x < file.cells.size().width(); ++x)
            if (!canHold(file.form, file.cells.at({x, y})))
                return false;
    return true;
}

void storeLayer(Edit& edit, const Id& map, int layer, const LayerFile& file, bool fits)
{
    if (fits) {
        edit.setLayer(currentMap(edit.document(), map).layers[layer].path, file);
        return;
    }
    changeLayers(edit, map, [&](TileMap& changed) {
        moveToCsv(edit, map, changed.layers[layer], stemOf(changed.layers[layer]), file.cells);
    });
}

void unshareLayers(Edit& edit, const Id& map)
{
    changeLayers(edit, map, [&](TileMap& changed) {
        for (TileMap::Layer& layer : changed.layers)
            if (layer.file && isUsedByAnotherMap(*edit.document().world(), map, layer.path))
                copyLayerFile(edit, map, layer, stemFor(map, stemOf(layer)));
    });
}

int addLayer(Edit& edit, const Id& map, const QString& title, bool isOverlay, const TileLayer& cells)
{
    int index = 0;
    changeLayers(edit, map, [&](TileMap& changed) {
        TileMap::Layer layer{.isOverlay = isOverlay};
        moveToCsv(edit, map, layer, stemFor(map, title), cells);
        index = isOverlay ? std::ssize(changed.layers)
                          : std::ranges::count(changed.layers, false, &TileMap::Layer::isOverlay);
        changed.layers.insert(changed.layers.begin() + index, layer);
        convertImagesThatChangeMeaning(edit, changed);
    });
    return index;
}

void removeLayer(Edit& edit, const Id& map, int layer)
{
    changeLayers(edit, map, [&](TileMap& changed) {
        changed.layers.erase(changed.layers.begin() + layer);
        convertImagesThatChangeMeaning(edit, changed);
    });
}

void renameLayer(Edit& edit, const Id& map, int layer, const QString& title)
{
    changeLayers(edit, map, [&](TileMap& changed) {
        if (idFromName(title) != fold(layerTitle(changed, layer)))
            copyLayerFile(edit, map, changed.layers[layer], stemFor(map, title));
    });
}

void moveLayer(Edit& edit, const Id& map, int layer, int to, bool isOverlay)
{
    changeLayers(edit, map, [&](TileMap& changed) {
        TileMap::Layer moved = changed.layers[layer];
        moved.isOverlay = isOverlay;
        changed.layers.erase(changed.layers.begin() + layer);
        changed.layers.insert(changed.layers.begin() + to, moved);
        convertImagesThatChangeMeaning(edit, changed);
    });
}

void setLayerHidden(Edit& edit, const Id& map, int layer, bool hidden)
{
    changeLayers(edit, map, [&](TileMap& changed) { changed.layers[layer].hidden = hidden; });
}

void setLayerLocked(Edit& edit, const Id& map, int layer, bool locked)
{
    changeLayers(edit, map, [&](TileMap& changed) { changed.layers[layer].locked = locked; });
}

void setLayerOpacity(Edit& edit, const Id& map, int layer, int percent)
{
    changeLayers(edit, map, [&](TileMap& changed) { changed.layers[layer].opacity = percent / 100.0; });
}

} // namespace ws
