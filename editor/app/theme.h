#pragma once

namespace ws {

enum class Theme { System, Light, Dark };

Theme chosenTheme();
/// Remembers it, and shows it at once.
void chooseTheme(Theme theme);
/// Gives the application the editor's style, and the chosen theme's colours.
void applyTheme();

} // namespace ws
