#pragma once

#include <QList>

class QAction;
class QWidget;

namespace ws {

class Workbench;

/// The commands on the selected objects, by where else they appear than in the menu bar.
struct ObjectCommands {
    QAction* create = nullptr;
    QList<QAction*> forInspector;
    QList<QAction*> forContextMenu; ///< Null stands for a separator.
};

/// The keys of cut, copy, paste and delete act on objects only while `tree` has the focus.
ObjectCommands addObjectCommands(Workbench& workbench, QWidget* tree);

} // namespace ws
