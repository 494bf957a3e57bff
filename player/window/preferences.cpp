#include "player/window/preferences.h"

#include <QSettings>
#include <algorithm>

namespace ws {

Preferences Preferences::load()
{
    const QSettings settings;
    const Preferences usual;
    const auto number = [&](const char* key, int otherwise, int lowest, int highest) {
        return std::clamp(settings.value(key, otherwise).toInt(), lowest, highest);
    };
    return {.fullScreen = settings.value("player/fullScreen").toBool(),
            .textSize = number("player/textSize", usual.textSize, smallestText, largestText),
            .musicVolume = number("player/musicVolume", usual.musicVolume, 0, 100),
            .soundVolume = number("player/soundVolume", usual.soundVolume, 0, 100),
            .zoom = number("player/zoom", usual.zoom, farthestZoom, nearestZoom),
            .geometry = settings.value("player/geometry").toByteArray()};
}

void Preferences::store() const
{
    QSettings settings;
    settings.setValue("player/fullScreen", fullScreen);
    settings.setValue("player/textSize", textSize);
    settings.setValue("player/musicVolume", musicVolume);
    settings.setValue("player/soundVolume", soundVolume);
    settings.setValue("player/zoom", zoom);
    settings.setValue("player/geometry", geometry);
}

} // namespace ws
