#pragma once

#include "editor/authoring/solver/solver.h"

#include <QTreeWidget>

namespace ws {

/// Lists a search's solution, dead ends and explanations.
class FindingsTree : public QTreeWidget {
    Q_OBJECT

public:
    struct Sequence {
        Playthrough playthrough;
        bool isDeadEnd = false;
    };

    FindingsTree();

    void showSolution(const Solution& solution);
    /// The solution or dead end to which the current row belongs.
    std::optional<Sequence> currentSequence() const;

signals:
    /// With the commands up to the row's own, if it is one of them.
    void playthroughActivated(const ws::Playthrough& playthrough);
    void remarkActivated(const ws::Remark& remark);

private:
    QTreeWidgetItem* addSequence(const QString& title, const QString& iconName, const Sequence& sequence);
    void addRemarks(const QString& title, const QString& iconName, const std::vector<Remark>& remarks);
    void activate(const QTreeWidgetItem* item);

    QHash<const QTreeWidgetItem*, Sequence> m_sequences;
    QHash<const QTreeWidgetItem*, Remark> m_remarks;
};

} // namespace ws
