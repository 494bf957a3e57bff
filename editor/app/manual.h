#pragma once

#include "core/files/text.h"

class QWidget;

namespace ws {

/// Opens the manual that is compiled into the editor, in a window that goes with `owner`.
void showManual(QWidget* owner, const QString& page = u"README.md"_s);

} // namespace ws
