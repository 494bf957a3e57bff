#pragma once

#include "core/render/renderer.h"

namespace ws {

/// The image file that a property such as `picture` or `icon` names, or null.
QImage pictureOf(const State& state, const Id& id, QStringView property);
/// Its `portrait`, or else its sprite.
QImage portraitOf(const State& state, Renderer& renderer, const Id& id);

} // namespace ws
