#include "editor/views/solve/solve_panel.h"

#include "editor/edits/objects.h"
#include "editor/views/solve/findings_tree.h"
#include "editor/views/solve/puzzle_diagram.h"
#include "editor/views/story/wording.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace ws {
namespace {

/// The solver names a rule and its condition as a sheet spells them, which the rule editor never shows.
QString inRuleEditorsWords(const Definition& definition, const Remark& obstacle)
{
    if (!isRuleName(obstacle.property) || !definition.contains(obstacle.object))
        return obstacle.text;
    const QString rule =
        u"%1 › %2"_s.arg(displayName(definition, obstacle.object),
                         story::eventTitle(definition, definition.kind(obstacle.object), obstacle.property));
    if (!obstacle.condition)
        return SolvePanel::tr("%1 could win the game, but never runs.").arg(rule);
    const rules::Statement test{.kind = rules::Statement::Kind::If, .arguments = {*obstacle.condition}};
    QString words;
    for (const story::Phrase& phrase : story::sentenceOf(definition, obstacle.object, test))
        words += phrase.text;
    return (obstacle.isAlwaysTrue ? SolvePanel::tr("%1: “%2” is always true.")
                                  : SolvePanel::tr("%1: “%2” is never true."))
        .arg(rule, words);
}

} // namespace

SolvePanel::SolvePanel(Workbench& workbench)
    : m_workbench(workbench), m_solve(new QPushButton(icon(u"puzzle"_s), tr("Solve"))),
      m_cancel(new QPushButton(icon(u"x-lg"_s), tr("Cancel"))),
      m_deadEnds(new QCheckBox(tr("Find dead ends"))), m_seconds(new QSpinBox), m_progress(new QProgressBar),
      m_summary(makePlainLabel()), m_findings(new FindingsTree),
      m_play(new QPushButton(icon(u"play"_s), tr("Play-test"))),
      m_save(new QPushButton(icon(u"file-earmark-text"_s), tr("Save as Walkthrough"))),
      m_showDiagram(new QPushButton(icon(u"diagram-3"_s), tr("Puzzle Diagram")))
{
    setObjectName(u"solvePanel"_s);
    m_deadEnds->setChecked(true);
    m_deadEnds->setToolTip(tr("Also look for steps after which the game goes on but cannot be won"));
    m_seconds->setRange(1, 3600);
    m_seconds->setValue(defaultSolveSeconds);
    m_seconds->setPrefix(tr("Give up after "));
    m_seconds->setSuffix(tr(" s"));
    m_seconds->setAccessibleName(tr("Time limit"));
    m_progress->setTextVisible(false);
    m_progress->setMaximumWidth(160);
    m_summary->setObjectName(u"solveSummary"_s);
    m_summary->setWordWrap(true);
    m_play->setToolTip(tr("Play the selected sequence, and go on from there"));
    m_progressTimer.setInterval(100);
    layOut();
    connectControls();
    updateControls();
}

void SolvePanel::layOut()
{
    auto* controls = new QHBoxLayout;
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_solve, m_cancel, m_deadEnds, m_seconds, m_progress})
        controls->addWidget(control);
    controls->addWidget(m_summary, 1);

    auto* uses = new QVBoxLayout;
    for (QPushButton* button : {m_play, m_save, m_showDiagram})
        uses->addWidget(button);
    uses->addStretch();

    auto* results = new QHBoxLayout;
    results->addWidget(m_findings, 1);
    results->addLayout(uses);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addLayout(controls);
    layout->addLayout(results, 1);
}

void SolvePanel::connectControls()
{
    connect(m_solve, &QPushButton::clicked, this, &SolvePanel::start);
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_job->requestInterruption(); });
    connect(&m_progressTimer, &QTimer::timeout, this, &SolvePanel::showProgress);
    connect(m_findings, &QTreeWidget::currentItemChanged, this, &SolvePanel::updateControls);
    connect(m_findings, &FindingsTree::playthroughActivated, this, &SolvePanel::play);
    connect(m_findings, &FindingsTree::remarkActivated, this, &SolvePanel::reveal);
    connect(m_play, &QPushButton::clicked, this, [this] {
        if (const auto sequence = m_findings->currentSequence())
            play(sequence->playthrough);
    });
    connect(m_save, &QPushButton::clicked, this, &SolvePanel::saveCurrent);
    connect(m_showDiagram, &QPushButton::clicked, this, &SolvePanel::showDiagram);
    connect(&m_workbench.document(), &Document::changed, this, [this](const DocumentChange& change) {
        const auto isWalkthrough = [](const QString& path) { return hasExtension(path, u".walk"); };
        if (m_isStale || std::ranges::all_of(change.paths, isWalkthrough))
            return;
        m_isStale = true;
        updateControls();
    });
}

void SolvePanel::start()
{
    if (m_job)
        return;
    m_soughtDeadEnds = m_deadEnds->isChecked();
    m_isStale = false;
    m_solution.reset();
    m_job = std::make_unique<SolveJob>(
        m_workbench.document().snapshot(),
        SolveOptions{.deadEnds = m_soughtDeadEnds, .puzzles = true, .seconds = m_seconds->value()});
    m_findings->showSolution({});
    connect(m_job.get(), &QThread::finished, this, &SolvePanel::finish);
    m_job->start(QThread::LowPriority);
    m_progressTimer.start();
    updateControls();
    showProgress();
}

void SolvePanel::showProgress()
{
    const qint64 searched = m_job->searched();
    const qint64 known = m_job->known();
    m_progress->setRange(0, known == 0 ? 0 : 100);
    m_progress->setValue(known == 0 ? 0 : static_cast<int>(searched * 100 / known));
    m_summary->setText(tr("Searched %L1 of the %L2 states found so far…").arg(searched).arg(known));
}

void SolvePanel::finish()
{
    m_progressTimer.stop();
    m_solution = m_job->solution();
    m_job.reset();
    for (Remark& obstacle : m_solution->outOfReach.conditions)
        obstacle.text = inRuleEditorsWords(m_workbench.document().definition(), obstacle);
    m_findings->showSolution(*m_solution);
    if (m_diagram)
        m_diagram->showPuzzles(m_solution->puzzles);
    updateControls();
    m_workbench.showStatus(summary());
}

void SolvePanel::updateControls()
{
    const bool isRunning = m_job != nullptr;
    const bool hasSequence = m_findings->currentSequence().has_value();
    m_solve->setVisible(!isRunning);
    m_cancel->setVisible(isRunning);
    m_progress->setVisible(isRunning);
    m_deadEnds->setEnabled(!isRunning);
    m_seconds->setEnabled(!isRunning);
    m_play->setEnabled(hasSequence);
    m_save->setEnabled(hasSequence);
    m_showDiagram->setEnabled(m_solution && !m_solution->puzzles.empty());
    if (!isRunning)
        m_summary->setText(m_solution && m_isStale ? tr("%1 The world has changed since.").arg(summary())
                                                   : summary());
}

QString SolvePanel::summary() const
{
    if (!m_solution)
        return tr("Find out whether the game can be won, and where a player can get stuck.");
    if (m_solution->verdict == Solution::Verdict::Unwinnable)
        return tr("The game cannot be won.");
    if (m_solution->verdict == Solution::Verdict::Undecided)
        return tr("It is undecided whether the game can be won.");
    if (!m_soughtDeadEnds)
        return tr("The game can be won.");
    if (m_solution->deadEnds.size() == 1)
        return tr("The game can be won, but has a dead end.");
    if (!m_solution->deadEnds.empty())
        return tr("The game can be won, but has %1 dead ends.").arg(m_solution->deadEnds.size());
    return m_solution->deadEndsDecided ? tr("The game can be won, and has no dead ends.")
                                       : tr("The game can be won. It is undecided whether it has dead ends.");
}

void SolvePanel::play(const Playthrough& playthrough)
{
    emit m_workbench.navigator().playRequested({.seed = playthrough.seed, .commands = playthrough.commands});
}

void SolvePanel::saveCurrent()
{
    const auto sequence = m_findings->currentSequence();
    if (!sequence)
        return;
    Document& document = m_workbench.document();
    const QString path = freePath(*document.world(), sequence->isDeadEnd ? u"walkthroughs/dead-end.walk"_s
                                                                         : u"walkthroughs/solution.walk"_s);
    Edit edit(document, tr("Add Walkthrough"));
    edit.setText(path, sequence->isDeadEnd ? deadEndWalk(sequence->playthrough)
                                           : solutionWalk(sequence->playthrough));
    edit.commit();
    emit m_workbench.navigator().sourceRequested({path});
    m_workbench.showStatus(tr("Added %1 to the world.").arg(path));
}

void SolvePanel::showDiagram()
{
    m_workbench.openTab(u"puzzles"_s, [this] {
        m_diagram = new PuzzleDiagram;
        if (m_solution)
            m_diagram->showPuzzles(m_solution->puzzles);
        connect(m_diagram, &PuzzleDiagram::objectChosen, this,
                [this](const Id& id) { reveal({.object = id}); });
        return m_diagram.data();
    });
}

void SolvePanel::reveal(const Remark& remark)
{
    if (!m_workbench.document().definition().contains(remark.object))
        return;
    m_workbench.navigator().select({remark.object});
    if (isRuleName(remark.property))
        emit m_workbench.navigator().ruleRequested(remark.object, remark.property);
}

} // namespace ws
