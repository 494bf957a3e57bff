#pragma once

#include "editor/authoring/tiled/importing.h"

#include <QColor>
#include <QPointF>

namespace ws::tiled {

/// A layer of any kind, with what its groups do to it.
struct SourceLayer {
    const Element* element = nullptr;
    bool isVisible = true;
    bool isLocked = false;
    double opacity = 1;
    QPointF offset;
    QColor tint = Qt::white;

    QString name() const { return element->string("name"); }
    /// Whether a property says that all of its tiles block the way.
    bool isSolid() const;
    bool holdsTiles() const { return element->name == u"layer"; }
};

/// The map's tile and object layers, lowest first. Warns of what they cannot keep.
std::vector<SourceLayer> flattenLayers(Importing& importing, const Element& map);
/// How many of them lie under the objects.
size_t layersUnderObjects(const std::vector<SourceLayer>& layers);

} // namespace ws::tiled
