#pragma once

#include "editor/authoring/check/check.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace ws {

class SourceEdit;
class Workbench;

/// The tab of one text file: what is typed goes to the document at once, and the document's changes show.
class SourceView : public QWidget {
    Q_OBJECT

public:
    SourceView(Workbench& workbench, const QString& path);

    SourceEdit& editor() const { return *m_editor; }
    /// Shows those that are this file's.
    void showProblems(const std::vector<Problem>& problems);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void load();
    void store();
    void findNext(bool fromSelectionStart);

    Workbench& m_workbench;
    QString m_path;
    SourceEdit* m_editor;
    QLabel* m_notice;
    QLineEdit* m_find;
    bool m_storing = false;
};

} // namespace ws
