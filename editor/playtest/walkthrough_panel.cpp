#include "editor/playtest/walkthrough_panel.h"

#include "core/files/text_file.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/dialogs.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QInputDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QToolBar>
#include <QTreeWidget>
#include <algorithm>

namespace ws {

WalkthroughPanel::WalkthroughPanel(Workbench& workbench, QAction* record)
    : m_workbench(workbench), m_list(new QTreeWidget), m_transcript(new QPlainTextEdit),
      m_summary(makePlainLabel())
{
    setObjectName(u"walkthroughs"_s);
    m_list->setObjectName(u"walkthroughList"_s);
    m_list->setAccessibleName(tr("Walkthroughs"));
    m_list->setHeaderLabels({tr("Walkthrough"), tr("Result")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_transcript->setReadOnly(true);
    m_transcript->setAccessibleName(tr("Transcript"));
    m_transcript->setPlaceholderText(tr("The selected walkthrough's transcript"));
    m_summary->setObjectName(u"walkthroughSummary"_s);
    m_summary->setIndent(8);

    QToolBar* bar = makeToolBar(16);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addAction(icon(u"check2-all"_s), tr("Run All"), this, &WalkthroughPanel::runAll);
    const auto addForCurrent = [this](const ActionInfo& info, void (WalkthroughPanel::*run)()) {
        QAction* action = makeAction(this, info, [this, run] { (this->*run)(); });
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setEnabled(false);
        m_list->addAction(action);
        return action;
    };
    addForCurrent({.text = tr("Open"), .icon = "file-earmark-text"}, &WalkthroughPanel::goToCurrent);
    QAction* play =
        addForCurrent({.text = tr("Play On from Its End"), .icon = "play"}, &WalkthroughPanel::playCurrent);
    play->setToolTip(tr("Play-test from where this walkthrough ends or fails"));
    addForCurrent({.text = tr("Rename…"), .icon = "pencil"}, &WalkthroughPanel::renameCurrent);
    QAction* remove = addForCurrent({.text = tr("Delete"), .icon = "trash", .key = Qt::Key_Delete},
                                    &WalkthroughPanel::deleteCurrent);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    bar->addActions({play, remove});
    bar->addAction(record);
    bar->addWidget(m_summary);

    auto* splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(m_transcript);
    splitter->setSizes({6000, 4000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 2, 2);
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(splitter, 1);

    connect(m_list, &QTreeWidget::itemActivated, this, &WalkthroughPanel::goToCurrent);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
        for (QAction* action : m_list->actions())
            action->setEnabled(current() != nullptr);
        m_transcript->setPlainText(current() ? current()->transcript : QString());
        if (current() && current()->failure)
            m_transcript->appendPlainText(tr("Failed here: %1").arg(current()->failure->message));
        m_transcript->moveCursor(QTextCursor::End);
    });
    connect(&workbench.document(), &Document::changed, this, [this](const DocumentChange& change) {
        const auto isWalkthrough = [](const QString& path) { return hasExtension(path, u".walk"); };
        if (change.filesAddedOrRemoved &&
            std::any_of(change.paths.begin(), change.paths.end(), isWalkthrough)) {
            m_isListed = false;
            if (isVisible())
                listFiles();
        } else if (m_hasRun && !std::exchange(m_isStale, true)) {
            m_summary->setText(tr("%1, before the latest edits").arg(m_summary->text()));
        }
    });
}

void WalkthroughPanel::showEvent(QShowEvent* /*event*/)
{
    if (!m_isListed)
        listFiles();
}

void WalkthroughPanel::listFiles()
{
    m_results.clear();
    for (const QString& path : walkthroughPaths(*m_workbench.document().world()))
        m_results.push_back({.path = path});
    m_hasRun = false;
    showResults();
}

void WalkthroughPanel::runAll()
{
    const std::shared_ptr<const World> world = m_workbench.document().snapshot();
    std::vector<WalkthroughResult> results;
    const bool finished =
        runWithProgress(m_workbench.window(), tr("Running the walkthroughs…"), [&](const Progress& progress) {
            const QStringList paths = walkthroughPaths(*world);
            for (const QString& path : paths) {
                if (!progress(qint64(results.size()), paths.size()))
                    return;
                const Result<QByteArray> bytes = world->files().read(path);
                results.push_back(
                    bytes ? playWalkthrough(world, path, *bytes)
                          : WalkthroughResult{path, Diagnostic{Severity::Error, {path, 1}, bytes.error()}});
            }
        });
    if (!finished)
        return;
    m_results = std::move(results);
    m_hasRun = true;
    showResults();
}

void WalkthroughPanel::showResults()
{
    m_isListed = true;
    m_isStale = false;
    m_list->setCurrentItem(nullptr);
    m_list->clear();
    int failed = 0;
    for (const WalkthroughResult& result : m_results) {
        auto* item = new QTreeWidgetItem(m_list, {result.path});
        if (!m_hasRun)
            continue;
        item->setIcon(0, icon(result.failure ? u"x-circle"_s : u"check-circle"_s));
        item->setForeground(1, toneColor(palette(), result.failure ? Tone::Error : Tone::Good));
        if (!result.failure) {
            item->setText(1, result.won ? tr("Passed, and wins") : tr("Passed"));
            continue;
        }
        item->setText(
            1, tr("Line %1: %2").arg(result.failure->where.line).arg(result.failure->message.simplified()));
        item->setToolTip(1, plainToolTip(result.failure->message));
        if (failed++ == 0)
            m_list->setCurrentItem(item);
    }
    m_list->resizeColumnToContents(0);
    if (m_results.empty())
        m_summary->setText(tr("There are none yet. Record one, and it tests the world from then on."));
    else
        m_summary->setText(m_hasRun
                               ? tr("%1 passed, %2 failed").arg(int(m_results.size()) - failed).arg(failed)
                               : QString());
}

const WalkthroughResult* WalkthroughPanel::current() const
{
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    return row >= 0 && size_t(row) < m_results.size() ? &m_results[row] : nullptr;
}

void WalkthroughPanel::goToCurrent()
{
    if (const WalkthroughResult* result = current())
        emit m_workbench.navigator().sourceRequested(result->failure ? result->failure->where
                                                                     : SourceLocation{result->path, 1});
}

void WalkthroughPanel::renameCurrent()
{
    const QString path = current() ? current()->path : QString();
    const QString oldName = QFileInfo(path).completeBaseName();
    const QString name =
        QInputDialog::getText(this, tr("Rename Walkthrough"), tr("Its new name:"), QLineEdit::Normal, oldName)
            .trimmed();
    Document& document = m_workbench.document();
    if (name.isEmpty() || name == oldName || idFromName(name) == oldName)
        return;
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    Edit edit(document, tr("Rename %1").arg(path));
    edit.setFiles({{path, FileContent()},
                   {freePath(*document.world(), folder + idFromName(name) + u".walk"_s),
                    document.files().content(path)}});
    edit.commit();
}

void WalkthroughPanel::deleteCurrent()
{
    const QString path = current() ? current()->path : QString();
    std::vector<WalkthroughResult> others = m_results;
    std::erase_if(others, [&](const WalkthroughResult& result) { return result.path == path; });
    const bool othersHold = m_hasRun && !m_isStale;
    Edit edit(m_workbench.document(), tr("Delete %1").arg(path));
    edit.removeFile(path);
    edit.commit();
    if (othersHold) {
        m_results = std::move(others);
        m_hasRun = true;
        showResults();
    }
    m_workbench.showStatus(tr("Deleted %1. Undo brings it back.").arg(path));
}

void WalkthroughPanel::playCurrent()
{
    if (const WalkthroughResult* result = current())
        emit m_workbench.navigator().playRequested({.seed = result->seed, .commands = result->commands});
}

} // namespace ws
