#pragma once

#include "core/render/projection.h"
#include "core/render/renderer.h"

namespace ws {

/// What is laid over a place where no lamp shines: nothing by day or indoors, blue at night, and
/// nearly black in a dark place.
QColor shadeOf(const State& state, const Id& place);

/// Shades `visible` pixels of the plane, less around whatever gives light.
void drawLighting(QPainter& painter, const State& state, const View& view, const Projection& projection,
                  const QRect& visible);

} // namespace ws
