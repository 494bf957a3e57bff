#pragma once

#include <QColor>
#include <QIcon>
#include <QPalette>

namespace ws {

/// Colours with a meaning, each readable as text on the palette's base, whether light or dark.
enum class Tone { Muted, Error, Warning, Good, Accent, Keyword, Literal, Plain };
QColor toneColor(const QPalette& palette, Tone tone);
/// As icon(), in that colour.
QIcon tonedIcon(const QString& name, Tone tone);

/// Gives a label's or a field's text that colour, and keeps it right when the palette changes.
void setTone(QWidget* widget, Tone tone);

} // namespace ws
