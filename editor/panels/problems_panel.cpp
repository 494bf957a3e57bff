#include "editor/panels/problems_panel.h"

#include "editor/edits/objects.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/workbench.h"

#include <QCursor>
#include <QMenu>

namespace ws {
namespace {

/// A file and line say little to someone who never opens a sheet, so the object is named too.
QString messageOf(const Definition& definition, const Problem& problem)
{
    const QString& message = problem.diagnostic.message;
    if (!definition.contains(problem.object) || message.contains(u'"' + problem.object + u'"'))
        return message;
    return u"%1: %2"_s.arg(displayName(definition, problem.object).left(40), message);
}

} // namespace

ProblemsPanel::ProblemsPanel(Workbench& workbench, LiveCheck& check)
    : FindingList(workbench), m_workbench(workbench), m_check(check)
{
    setObjectName(u"problems"_s);
    showFindings({}, tr("Checking…"));
    connect(&check, &LiveCheck::checked, this, &ProblemsPanel::showProblems);
    connect(this, &FindingList::menuOpening, this, &ProblemsPanel::addFixes);
    connect(this, &FindingList::remedyClicked, this, [this](int row) {
        if (m_shown.at(row).fixes.size() == 1)
            return apply(Fix(m_shown[row].fixes.front()));
        QMenu menu;
        addFixes(row, &menu);
        menu.exec(QCursor::pos());
    });
}

void ProblemsPanel::showProblems()
{
    const std::vector<Problem>& problems = m_check.problems();
    m_shown.clear();
    Occurrences findings;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        for (const Problem& problem : problems) {
            if (problem.diagnostic.severity != severity || m_shown.size() == mostShown)
                continue;
            m_shown.push_back(problem);
            findings.push_back({problem.diagnostic.where, problem.object, problem.property,
                                messageOf(m_workbench.document().definition(), problem)});
        }
    }
    showFindings(findings, tr("No problems."));

    const QIcon error = tonedIcon(u"x-circle-fill"_s, Tone::Error);
    const QIcon warning = tonedIcon(u"exclamation-triangle-fill"_s, Tone::Warning);
    const QIcon remedy = tonedIcon(u"wrench"_s, Tone::Accent);
    // Each change of a shown item would measure the columns again.
    const QList<QTreeWidgetItem*> items = invisibleRootItem()->takeChildren();
    for (size_t row = 0; row < m_shown.size(); ++row) {
        const Problem& problem = m_shown[row];
        items[row]->setIcon(Message, problem.diagnostic.severity == Severity::Error ? error : warning);
        if (!problem.fixes.empty()) {
            items[row]->setIcon(Remedy, remedy);
            items[row]->setText(Remedy, problem.fixes.size() == 1 ? problem.fixes.front().label.left(40)
                                                                  : tr("Fix…"));
        }
    }
    addTopLevelItems(items);
    setWindowTitle(problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(problems.size()));
}

void ProblemsPanel::addFixes(int row, QMenu* menu)
{
    for (const Fix& fix : m_shown.at(row).fixes)
        menu->addAction(plainMenuText(fix.label), this, [this, fix] { apply(fix); });
}

void ProblemsPanel::apply(const Fix& fix)
{
    // An old fix could write over a newer edit.
    if (!m_check.isCurrent())
        return m_workbench.showStatus(tr("The world is being checked again. Try once more in a moment."));
    Edit edit(m_workbench.document(), fix.label);
    if (!fix.replaces.isEmpty())
        edit.removeProperty(fix.object, fix.replaces);
    if (fix.value)
        edit.setProperty(fix.object, fix.property, *fix.value);
    else
        edit.removeProperty(fix.object, fix.property);
    edit.commit();
}

} // namespace ws
