#pragma once

#include "editor/authoring/create/new_world.h"
#include "editor/document/document.h"

class QWidget;

namespace ws {

/// The world's folder for a path that may be one of its sheets, as a file manager would pass: the nearest
/// with a game.oi, else the sheet's own.
QString worldFolderOf(const QString& path);

/// Unlike close(), it does not end the program before the next window has shown.
bool closeForAnother(QWidget& window);
/// Shows a window for the world, in place of `replaced` if that lets itself be closed. Says why if it cannot.
bool openWorldWindow(const QString& folder, QWidget* replaced);
/// The same for a world that has been opened already, or has failed to.
bool showWorldWindow(Result<std::unique_ptr<Document>> document, QWidget* replaced);

void askToOpenWorld(QWidget* replaced);
void askForNewWorld(QWidget* replaced, WorldTemplate worldTemplate = WorldTemplate::Tiles);

} // namespace ws
