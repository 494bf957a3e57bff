#include "editor/app/safeguards.h"

#include "editor/workbench/dialogs.h"
#include "editor/workbench/workbench.h"

#include <QApplication>
#include <QDir>
#include <QPushButton>

namespace ws {

Safeguards::Safeguards(Workbench& workbench)
    : QObject(workbench.window()), m_workbench(workbench), m_recovery(workbench.document()),
      m_watcher(workbench.document())
{
    connect(&m_watcher, &FolderWatcher::changedOutside, this, [this](const FileContents& onDisk) {
        if (!isUserOccupied())
            takeUp(onDisk, false);
    });
    connect(&m_watcher, &FolderWatcher::folderLost, this, &Safeguards::reportLostFolder);
    connect(&m_recovery, &Recovery::failed, this, [this](const QString& reason) {
        m_workbench.showStatus(tr("No recovery copy can be kept, so save often. %1").arg(reason));
    });
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (std::exchange(m_hasBeenAway, state != Qt::ApplicationActive) && state == Qt::ApplicationActive)
            m_watcher.lookSoon();
    });
    QTimer::singleShot(0, this, &Safeguards::greet);
}

bool Safeguards::isUserOccupied() const
{
    // A dialog or menu holds ids and values that a reload would change under it.
    return QApplication::activeModalWidget() || QApplication::activePopupWidget();
}

void Safeguards::greet()
{
    if (m_recovery.isOpenElsewhere()) {
        PlainMessage(m_workbench.window(), QMessageBox::Information,
                     tr("This world is open in another editor too."),
                     tr("What one of them saves appears in the other. If both change the same file, you are "
                        "asked which version to keep."))
            .exec();
    }
    if (const std::optional<AbandonedWork> work = m_recovery.findAbandoned())
        offer(*work);
}

void Safeguards::offer(const AbandonedWork& work)
{
    QString explanation = listBriefly(work.changes.keys());
    if (!work.changedSince.isEmpty()) {
        explanation += u"\n\n"_s +
                       tr("These have changed in the folder since. Undo brings back that version:") + u'\n' +
                       listBriefly(work.changedSince);
    }
    PlainMessage question(m_workbench.window(), QMessageBox::Question,
                          tr("The editor stopped on %1 with changes that were not saved. Recover them?")
                              .arg(QLocale().toString(work.time, QLocale::ShortFormat)),
                          explanation);
    question.setWindowTitle(tr("Recover Changes"));
    const QPushButton* discard = question.addButton(tr("Discard"), QMessageBox::DestructiveRole);
    question.addButton(tr("Ask Next Time"), QMessageBox::RejectRole);
    question.setDefaultButton(question.addButton(tr("Recover"), QMessageBox::AcceptRole));
    question.exec();
    if (question.clickedButton() == question.defaultButton())
        m_recovery.restore(work);
    else if (question.clickedButton() == discard)
        m_recovery.discard(work);
}

bool Safeguards::takeUp(const FileContents& onDisk, bool mayCancel)
{
    Document& document = m_workbench.document();
    auto choice = Document::Clash::KeepMine;
    if (const QStringList clashes = document.clashesWith(onDisk); !clashes.isEmpty()) {
        PlainMessage question(
            m_workbench.window(), QMessageBox::Warning,
            tr("Another program has changed files in which you have unsaved changes."),
            listBriefly(clashes) + u"\n\n"_s +
                tr("If you keep yours, saving replaces theirs. If you take theirs, Undo brings "
                   "yours back."));
        const QPushButton* theirs = question.addButton(tr("Take Theirs"), QMessageBox::AcceptRole);
        QPushButton* mine = question.addButton(tr("Keep Mine"), QMessageBox::AcceptRole);
        question.setEscapeButton(mayCancel ? question.addButton(QMessageBox::Cancel) : mine);
        question.exec();
        if (question.clickedButton() == theirs)
            choice = Document::Clash::TakeTheirs;
        else if (question.clickedButton() != mine)
            return false;
    }
    document.reload(onDisk, choice);
    m_workbench.showStatus(tr("Changed by another program: %1").arg(onDisk.keys().mid(0, 5).join(u", ")));
    return true;
}

bool Safeguards::settleBeforeSaving()
{
    const WorkingFiles& files = m_workbench.document().files();
    FileContents changed;
    for (const auto& [path, change] : files.unsaved().asKeyValueRange()) {
        if (const FileContent onDisk = files.saved()->onDisk(path);
            onDisk.exists() && onDisk != change.before)
            changed.insert(path, onDisk);
    }
    return changed.isEmpty() || takeUp(changed, true);
}

void Safeguards::reportLostFolder()
{
    if (isUserOccupied())
        return;
    Document& document = m_workbench.document();
    document.markAllUnsaved();
    showFailure(m_workbench.window(),
                tr("The world's files are gone from %1.").arg(QDir::toNativeSeparators(document.folder())),
                tr("The editor still has the world. Save puts it back there, and File > Save a Copy puts it "
                   "somewhere else."));
}

} // namespace ws
