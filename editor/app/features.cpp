#include "editor/app/features.h"

#include "editor/app/file_commands.h"
#include "editor/app/main_window.h"
#include "editor/app/safeguards.h"
#include "editor/app/window_commands.h"
#include "editor/exchange/install.h"
#include "editor/panels/install.h"
#include "editor/playtest/install.h"
#include "editor/views/map/install.h"
#include "editor/views/rooms/install.h"
#include "editor/views/solve/install.h"
#include "editor/views/source/install.h"
#include "editor/views/story/install.h"
#include "editor/views/tileset/install.h"
#include "editor/workbench/live_check.h"

namespace ws {

void installFeatures(MainWindow& window)
{
    installFileCommands(window);
    installHistoryCommands(window);
    new Safeguards(window);
    auto* check = new LiveCheck(window.document(), &window);
    QAction* editAsText = installSourceViews(window, *check);
    installPanels(window, *check, editAsText);
    installMapViews(window);
    installTilesetViews(window);
    installRoomView(window);
    installStoryViews(window);
    installPlaytest(window);
    installSolve(window);
    installExchange(window);
    installWindowCommands(window);
}

} // namespace ws
