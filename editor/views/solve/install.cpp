#include "editor/views/solve/install.h"

#include "editor/views/solve/solve_panel.h"
#include "editor/workbench/docks.h"
#include "editor/workbench/workbench.h"

#include <QAction>
#include <QDockWidget>

namespace ws {

void installSolve(Workbench& workbench)
{
    auto* panel = new SolvePanel(workbench);
    QDockWidget* dock = workbench.addPanel(SolvePanel::tr("Solve"), panel, Workbench::Side::Bottom);

    auto* solveAction = new QAction(icon(u"puzzle"_s), SolvePanel::tr("Sol&ve the Game"), panel);
    solveAction->setShortcut(Qt::Key_F8);
    solveAction->setStatusTip(SolvePanel::tr("Find out whether the game can be won"));
    QObject::connect(solveAction, &QAction::triggered, panel, [panel, dock] {
        bringForward(dock);
        panel->start();
    });
    dock->hide();
    workbench.addCommand(Workbench::Menu::Play, solveAction, u"solve"_s, true);
}

} // namespace ws
