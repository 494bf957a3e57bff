#pragma once

#include <QByteArray>

namespace ws {

/// What the user has chosen for every game.
struct Preferences {
    static constexpr int smallestText = 80;
    static constexpr int largestText = 200;
    static constexpr int farthestZoom = -3;
    static constexpr int nearestZoom = 4;

    bool fullScreen = false;
    int textSize = 100; ///< In percent, as the volumes are.
    int musicVolume = 60;
    int soundVolume = 80;
    int zoom = 0; ///< Whole steps from the zoom that suits the window.
    QByteArray geometry;

    static Preferences load();
    void store() const;
};

} // namespace ws
