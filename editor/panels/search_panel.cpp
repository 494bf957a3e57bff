#include "editor/panels/search_panel.h"

#include "editor/edits/objects.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/dialogs.h"
#include "editor/workbench/workbench.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace ws {

SearchPanel::SearchPanel(Workbench& workbench)
    : m_workbench(workbench), m_line(new QLineEdit), m_summary(makeElidedLabel()),
      m_list(new FindingList(workbench))
{
    setObjectName(u"search"_s);
    m_line->setPlaceholderText(tr("Search all sheets, scripts and walkthroughs"));
    m_line->setClearButtonEnabled(true);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(3);
    layout->addWidget(m_line, 0, 0);
    layout->addWidget(m_summary, 0, 1);
    layout->addWidget(m_list, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);

    connect(m_line, &QLineEdit::returnPressed, this, &SearchPanel::search);
    connect(m_line, &QLineEdit::textEdited, this, [this] {
        constexpr size_t quickToSearch = 2000;
        if (m_workbench.document().definition().files().size() <= quickToSearch)
            search();
        else
            m_summary->setText(tr("Press Enter to search"));
    });
}

void SearchPanel::startTyping()
{
    m_line->setFocus();
    m_line->selectAll();
}

void SearchPanel::search()
{
    const QString text = m_line->text();
    const World& world = *m_workbench.document().world();
    Occurrences found;
    if (!text.isEmpty()) {
        runWithProgress(this, tr("Searching…"), [&](const Progress& progress) {
            found = findText(world, text, FindingList::mostShown, progress);
        });
    }
    m_list->showFindings(found, text.isEmpty() ? QString() : tr("No text has “%1” in it.").arg(text));
    m_summary->setText(found.empty()                            ? QString()
                       : found.size() == FindingList::mostShown ? tr("The first %1 lines").arg(found.size())
                                                                : tr("Lines: %1").arg(found.size()));
}

void SearchPanel::showUses(const QStringList& ids)
{
    const World& world = *m_workbench.document().world();
    const QString what = describeObjects(world.definition(), ids);
    Occurrences found;
    runWithProgress(this, tr("Looking for uses…"), [&](const Progress& progress) {
        found = findUses(world, {ids.begin(), ids.end()}, progress);
    });
    m_summary->setText(tr("Uses of %1: %2").arg(what, QString::number(found.size())));
    found.resize(qMin(found.size(), FindingList::mostShown));
    for (Occurrence& use : found) {
        if (!use.object.isEmpty())
            use.text =
                u"%1 › %2: %3"_s.arg(displayName(world.definition(), use.object), use.property, use.text);
    }
    m_line->clear();
    m_list->showFindings(found, tr("Nothing names %1.").arg(what));
}

} // namespace ws
