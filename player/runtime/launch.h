#pragma once

#include "player/runtime/session.h"

namespace ws {

/// What the command line asks for.
struct Launch {
    QString world;
    QStringList addOns;
    QString save;
    std::optional<quint64> seed;
    bool startAgain = false;
    bool inTerminal = false;
    bool onTitleScreen = false;
    QString editorLink; ///< The editor's socket, in a play-test.
};

/// With no world named, takes the pack in `programFolder`, which opens on its title screen, or else the
/// current folder if there are sheets directly in it.
Launch withWorldFound(Launch launch, const QString& programFolder);

/// The packs and folders of the `add-ons` folder beside the game, by name, then those that were asked for.
QStringList addOnsOf(const Launch& launch);

/// Loads the world and finds its save, but neither reads that nor starts the game.
Result<std::unique_ptr<Session>> openSession(const Launch& launch);

/// False where opening a window is sure to fail.
bool hasDisplay();

} // namespace ws
