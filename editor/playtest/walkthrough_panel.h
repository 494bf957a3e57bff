#pragma once

#include "editor/authoring/walkthrough/walkthrough.h"
#include "editor/workbench/workbench.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTreeWidget;

namespace ws {

/// Runs the world's walkthroughs, and leads to the line at which one fails.
class WalkthroughPanel : public QWidget {
    Q_OBJECT

public:
    WalkthroughPanel(Workbench& workbench, QAction* record);

    void runAll();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listFiles();
    void showResults();
    const WalkthroughResult* current() const;
    void goToCurrent();
    void playCurrent();
    void renameCurrent();
    void deleteCurrent();

    Workbench& m_workbench;
    QTreeWidget* m_list;
    QPlainTextEdit* m_transcript;
    QLabel* m_summary;
    std::vector<WalkthroughResult> m_results;
    bool m_hasRun = false;
    bool m_isStale = false;
    bool m_isListed = false;
};

} // namespace ws
