#pragma once

#include "editor/panels/finding_list.h"

class QLabel;
class QLineEdit;

namespace ws {

/// Searches all of the world's text, and lists the uses of objects.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    explicit SearchPanel(Workbench& workbench);

    void startTyping();
    void showUses(const QStringList& ids);

private:
    void search();

    Workbench& m_workbench;
    QLineEdit* m_line;
    QLabel* m_summary;
    FindingList* m_list;
};

} // namespace ws
