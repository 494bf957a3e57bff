#pragma once

#include "editor/document/folder_watcher.h"
#include "editor/document/recovery.h"

namespace ws {

class Workbench;

/// Tells and asks the user about recovery copies, other editors and what other programs do to the folder.
class Safeguards : public QObject {
    Q_OBJECT

public:
    explicit Safeguards(Workbench& workbench);

    /// Reloads or asks about the files that are about to be saved. False if the user would rather not save.
    bool settleBeforeSaving();

private:
    void greet();
    void offer(const AbandonedWork& work);
    /// False if a clash was left undecided.
    bool takeUp(const FileContents& onDisk, bool mayCancel);
    void reportLostFolder();
    bool isUserOccupied() const;

    Workbench& m_workbench;
    Recovery m_recovery;
    FolderWatcher m_watcher;
    bool m_hasBeenAway = false;
};

} // namespace ws
