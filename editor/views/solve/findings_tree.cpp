#include "editor/views/solve/findings_tree.h"

#include "editor/workbench/workbench.h"

namespace ws {

FindingsTree::FindingsTree()
{
    setObjectName(u"solveFindings"_s);
    setAccessibleName(tr("Findings"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    connect(this, &QTreeWidget::itemActivated, this, &FindingsTree::activate);
}

void FindingsTree::showSolution(const Solution& solution)
{
    m_sequences.clear();
    m_remarks.clear();
    clear();
    if (solution.verdict == Solution::Verdict::Winnable) {
        const qsizetype length = solution.walkthrough.commands.size();
        const QString title =
            length == 1 ? tr("Solution, in 1 command") : tr("Solution, in %1 commands").arg(length);
        addSequence(title, u"trophy"_s, {solution.walkthrough})
            ->setExpanded(solution.deadEnds.empty() && solution.doubts.empty());
    }
    for (const Playthrough& deadEnd : solution.deadEnds)
        addSequence(tr("Dead end: %1").arg(deadEnd.commands.value(deadEnd.commands.size() - 1)),
                    u"x-octagon"_s, {deadEnd, true});
    addRemarks(tr("In the way"), u"cone-striped"_s, solution.outOfReach.conditions);
    addRemarks(tr("Places never entered"), u"door-closed"_s, solution.outOfReach.places);
    addRemarks(tr("Things never held"), u"key"_s, solution.outOfReach.things);
    addRemarks(solution.deadEnds.empty() ? tr("Why it is undecided") : tr("There may be more dead ends"),
               u"question-circle"_s, solution.doubts);
    setCurrentItem(topLevelItem(0));
}

std::optional<FindingsTree::Sequence> FindingsTree::currentSequence() const
{
    const QTreeWidgetItem* item = currentItem();
    const auto found = m_sequences.find(item && item->parent() ? item->parent() : item);
    if (found == m_sequences.end())
        return std::nullopt;
    return *found;
}

QTreeWidgetItem* FindingsTree::addSequence(const QString& title, const QString& iconName,
                                           const Sequence& sequence)
{
    const quint64 seed = sequence.playthrough.seed;
    auto* group =
        new QTreeWidgetItem(this, {seed == 1 ? title : tr("%1 (seed %2)").arg(title, QString::number(seed))});
    group->setIcon(0, icon(iconName));
    for (const QString& command : sequence.playthrough.commands) {
        auto* row =
            new QTreeWidgetItem(group, {u"%1. %2"_s.arg(QString::number(group->childCount() + 1), command)});
        row->setToolTip(0, tr("Double-click to play up to here"));
    }
    m_sequences.insert(group, sequence);
    return group;
}

void FindingsTree::addRemarks(const QString& title, const QString& iconName,
                              const std::vector<Remark>& remarks)
{
    if (remarks.empty())
        return;
    auto* group = new QTreeWidgetItem(this, {title});
    group->setIcon(0, icon(iconName));
    for (const Remark& remark : remarks) {
        auto* row = new QTreeWidgetItem(group, {remark.text});
        row->setToolTip(0, plainToolTip(remark.text));
        m_remarks.insert(row, remark);
    }
    group->setExpanded(true);
}

void FindingsTree::activate(const QTreeWidgetItem* item)
{
    if (m_remarks.contains(item)) {
        emit remarkActivated(m_remarks.value(item));
    } else if (m_sequences.contains(item->parent())) {
        Playthrough playthrough = m_sequences.value(item->parent()).playthrough;
        playthrough.commands.resize(indexFromItem(item).row() + 1);
        emit playthroughActivated(playthrough);
    }
}

} // namespace ws
