#pragma once

#include "editor/document/edit.h"

namespace ws {

/// Sets `img`. For a character, `frames` follows if the image is shaped like a sheet of walk frames, and
/// `portrait` if NAME.png has a NAME-face.png beside it. What the author has set otherwise stays.
void setPicture(Edit& edit, const Id& id, const QString& name);

} // namespace ws
