#pragma once

#include "editor/workbench/workbench.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QTimeEdit;

namespace ws {

class SpotField;

/// Asks where, when and with what a play-test starts. It is not modal, so that a tile can be picked, and
/// it keeps its answers for the next time.
class StartDialog : public QDialog {
    Q_OBJECT

public:
    explicit StartDialog(Workbench& workbench);

    /// With no place, the last one stays.
    void ask(const Spot& spot);
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addThing(const Id& id);

    Workbench& m_workbench;
    SpotField* m_spot;
    QTimeEdit* m_time;
    QListWidget* m_inHand;
    QLabel* m_problem;
    bool m_hasJustAdded = false;
};

} // namespace ws
