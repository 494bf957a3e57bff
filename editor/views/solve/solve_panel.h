#pragma once

#include "editor/views/solve/solve_job.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace ws {

class FindingsTree;
class PuzzleDiagram;
class Workbench;

/// Runs the solver on what is on screen, saved or not, and shows what it found.
class SolvePanel : public QWidget {
    Q_OBJECT

public:
    explicit SolvePanel(Workbench& workbench);

    void start();

private:
    void layOut();
    void connectControls();
    void showProgress();
    void finish();
    void updateControls();
    QString summary() const;
    void play(const Playthrough& playthrough);
    void saveCurrent();
    void showDiagram();
    void reveal(const Remark& remark);

    Workbench& m_workbench;
    QPushButton* m_solve;
    QPushButton* m_cancel;
    QCheckBox* m_deadEnds;
    QSpinBox* m_seconds;
    QProgressBar* m_progress;
    QLabel* m_summary;
    FindingsTree* m_findings;
    QPushButton* m_play;
    QPushButton* m_save;
    QPushButton* m_showDiagram;
    QPointer<PuzzleDiagram> m_diagram;
    QTimer m_progressTimer;
    std::unique_ptr<SolveJob> m_job;
    std::optional<Solution> m_solution;
    bool m_soughtDeadEnds = false;
    bool m_isStale = false;
};

} // namespace ws
