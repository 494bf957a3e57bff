#pragma once

#include "editor/playtest/recorder.h"

#include <QWidget>

class QToolBar;

namespace ws {

class LiveTree;
class LiveValues;

/// The panel that looks into a play-test and steers it.
class Debugger : public QWidget {
    Q_OBJECT

public:
    /// `clockActions` go first on its tool bar.
    Debugger(Workbench& workbench, PlayTest& test, Recorder& recorder, const QList<QAction*>& clockActions);

    void showObject(const Id& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QToolBar* makeClockBar(const QList<QAction*>& clockActions);
    QWidget* makeWatchList();
    void refresh();

    Workbench& m_workbench;
    PlayTest& m_test;
    LiveTree* m_tree;
    LiveValues* m_values;
    QAction* m_whereabouts = nullptr;
};

} // namespace ws
