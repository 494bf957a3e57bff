#pragma once

#include "editor/views/story/step_form.h"
#include "editor/views/story/step_list.h"

#include <QMap>
#include <QSplitter>

class QMenu;
class QScrollArea;
class QToolBar;

namespace ws::story {

/// One rule as a list of steps, with the form of the selected one below it.
class StepsPage : public QSplitter {
    Q_OBJECT

public:
    StepsPage(Workbench& workbench, const Id& self, QWidget* parent = nullptr);

    /// `problems` are by line, from 0. Unless it is the same rule as before, the selection starts afresh.
    void showRule(const QString& text, const QMap<int, QString>& problems, bool isSameRule);

signals:
    /// Edits with the same `mergeKey`, if there is one, are one step of undo.
    void edited(const QString& text, const QString& label, const QString& mergeKey);

private:
    QToolBar* makeTools();
    QAction* addStepAction(const QString& text, const QString& iconName, const QList<QKeySequence>& keys,
                           const std::function<void(int)>& run);
    void fillAddMenu(QMenu& menu);
    void popUpAddMenu();
    Outline::Row currentRow() const;
    Outline::Gap gapForNewStep() const;
    void showForm();
    /// Changes a copy of the outline; `work` gives the index of the step to select afterwards.
    void change(const QString& label, const std::function<int(Outline&)>& work, const QString& mergeKey = {});
    void shift(int index, bool upwards);

    Workbench& m_workbench;
    Id m_self;
    Outline m_outline;
    QMap<int, QString> m_problems;
    StepList* m_list;
    QScrollArea* m_formArea;
    StepForm* m_form = nullptr;
    int m_formIndex = -1;
    std::optional<int> m_stepToSelect;
    QList<QAction*> m_stepActions;
};

} // namespace ws::story
