#pragma once

#include "editor/workbench/workbench.h"

class QMenu;

namespace ws {

class MapCanvas;

/// Makes an object from a built-in base or a template, and selects it. For `map`, asks what map first.
void addToMap(Workbench& workbench, const QString& base, const Spot& spot);
/// An entry for each base that can stand on a map, and one that lists the world's templates.
void addBaseEntries(QMenu& menu, Workbench& workbench,
                    const std::function<void(const QString& base)>& chosen);
/// The context menu for a point of the canvas's content.
void showMapMenu(MapCanvas& canvas, QPointF point);

} // namespace ws
