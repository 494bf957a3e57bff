#pragma once

#include "editor/panels/finding_list.h"
#include "editor/workbench/live_check.h"

namespace ws {

/// What the live check has found, errors first, with its fixes. Its windowTitle counts them.
class ProblemsPanel : public FindingList {
    Q_OBJECT

public:
    ProblemsPanel(Workbench& workbench, LiveCheck& check);

private:
    void showProblems();
    void addFixes(int row, QMenu* menu);
    void apply(const Fix& fix);

    Workbench& m_workbench;
    LiveCheck& m_check;
    std::vector<Problem> m_shown;
};

} // namespace ws
