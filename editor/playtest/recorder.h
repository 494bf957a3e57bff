#pragma once

#include "editor/playtest/play_test.h"
#include "editor/workbench/workbench.h"

namespace ws {

/// Turns a play-test into a walkthrough of the world.
class Recorder : public QObject {
    Q_OBJECT

public:
    /// Adds its command to the Play menu.
    Recorder(Workbench& workbench, PlayTest& test);

    QAction* action() const { return m_action; }
    /// A walkthrough begins as a new game does.
    bool canSave() const;
    /// Asks for a name, and adds the commands so far to the world as a file.
    void save();

private:
    void setRecording(bool recording);

    Workbench& m_workbench;
    PlayTest& m_test;
    QAction* m_action;
    bool m_recording = false;
};

} // namespace ws
