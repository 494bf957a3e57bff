#include "editor/authoring/tiled/source_layers.h"

#include <algorithm>

namespace ws::tiled {
namespace {

SourceLayer layerWithin(const SourceLayer& group, const Element& element)
{
    const QColor stated = QColor::fromString(element.string("tintcolor"));
    const QColor tint = stated.isValid() ? stated : Qt::white;
    return {&element,
            group.isVisible && element.flag("visible", true),
            group.isLocked || element.flag("locked"),
            group.opacity * std::clamp(element.number("opacity", 1), 0.0, 1.0) * tint.alphaF(),
            group.offset + QPointF(element.number("offsetx"), element.number("offsety")),
            QColor::fromRgbF(group.tint.redF() * tint.redF(), group.tint.greenF() * tint.greenF(),
                             group.tint.blueF() * tint.blueF())};
}

void addLayers(Importing& importing, const SourceLayer& group, std::vector<SourceLayer>& layers)
{
    for (const Element& element : group.element->children) {
        const QString name = element.string("name");
        if (element.name == u"imagelayer")
            importing.warn(Tr::tr("The image layer \"%1\" is left out.").arg(name));
        if (element.name != u"group" && element.name != u"layer" && element.name != u"objectgroup")
            continue;
        if (element.number("parallaxx", 1) != 1 || element.number("parallaxy", 1) != 1)
            importing.warn(Tr::tr("The layer \"%1\" loses its parallax, and moves with the map.").arg(name));
        const auto isLost = [&](const Element& each) {
            return each.name == u"property" && !(element.name == u"layer" && meansSolid(each));
        };
        if (std::any_of(element.children.begin(), element.children.end(), isLost))
            importing.warn(Tr::tr("The properties of the layer \"%1\" are left out.").arg(name));
        if (element.has("mode") && element.string("mode") != u"normal")
            importing.warn(Tr::tr("The layer \"%1\" loses its blend mode.").arg(name));
        if (element.name == u"group")
            addLayers(importing, layerWithin(group, element), layers);
        else
            layers.push_back(layerWithin(group, element));
    }
}

bool showsTileObjects(const SourceLayer& layer)
{
    const std::vector<Element>& objects = layer.element->children;
    return layer.isVisible && std::any_of(objects.begin(), objects.end(),
                                          [](const Element& object) { return object.has("gid"); });
}

/// Objects are all drawn together, as they are, from the top of the map down.
void warnOfObjectLayers(Importing& importing, const std::vector<SourceLayer>& layers)
{
    int count = 0;
    for (const SourceLayer& layer : layers) {
        if (!showsTileObjects(layer))
            continue;
        if (layer.opacity < 1 || layer.tint.rgb() != qRgb(255, 255, 255))
            importing.warn(
                Tr::tr("The objects of the layer \"%1\" lose its opacity and tint.").arg(layer.name()));
        if (++count > 1 || layer.element->string("draworder") == u"index")
            importing.warn(Tr::tr(
                "Where objects overlap, the lower on the map is in front, whatever their layer or order."));
    }
}

} // namespace

bool SourceLayer::isSolid() const
{
    return holdsTiles() &&
           std::any_of(element->children.begin(), element->children.end(),
                       [](const Element& each) { return meansSolid(each) && isYes(each.string("value")); });
}

std::vector<SourceLayer> flattenLayers(Importing& importing, const Element& map)
{
    std::vector<SourceLayer> layers;
    addLayers(importing, {&map}, layers);
    warnOfObjectLayers(importing, layers);
    return layers;
}

size_t layersUnderObjects(const std::vector<SourceLayer>& layers)
{
    // Characters walk where the pictures of objects are drawn, and always above the lowest tiles.
    const auto ground = std::find_if(layers.begin(), layers.end(), std::mem_fn(&SourceLayer::holdsTiles));
    if (const auto pictures = std::find_if(ground, layers.end(), showsTileObjects); pictures != layers.end())
        return pictures - layers.begin();
    const auto lowest = std::make_reverse_iterator(ground);
    const auto last = std::find_if(layers.rbegin(), lowest, [](const SourceLayer& layer) {
        return layer.isVisible && !layer.holdsTiles();
    });
    return last == lowest ? layers.size() : last.base() - layers.begin();
}

} // namespace ws::tiled
