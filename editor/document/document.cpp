#include "editor/document/document.h"

#include "core/engine/open_world.h"
#include "core/files/text_file.h"
#include "editor/document/contents.h"
#include "editor/document/saving.h"

#include <QDir>
#include <QScopedValueRollback>

namespace ws {

Result<std::unique_ptr<Document>> Document::open(const QString& folder, const Progress& progress)
{
    const QFileInfo info(folder);
    const QString shown = QDir::toNativeSeparators(folder);
    if (!info.exists())
        return Failure{tr("There is no folder %1.").arg(shown)};
    if (!info.isDir())
        return Failure{tr("%1 is a file. A world is edited as a folder.").arg(shown)};

    auto files = std::make_shared<WorkingFiles>(std::make_shared<SavedFiles>(info.canonicalFilePath()));
    Result<std::shared_ptr<World>> world = loadWorld(files, shown, progress);
    if (!world)
        return world.failure();
    std::unique_ptr<Document> document(new Document(std::make_unique<Contents>(files, *world)));
    if (const QCoreApplication* application = QCoreApplication::instance())
        document->moveToThread(application->thread());
    return document;
}

Document::Document(std::unique_ptr<Contents> contents) : m_contents(std::move(contents))
{
    m_contents->document = this;
    m_contents->undoStack = new QUndoStack(this);
}

Document::~Document() = default;

QString Document::folder() const
{
    return files().saved()->folder();
}

std::shared_ptr<const World> Document::world() const
{
    return m_contents->world;
}

const State& Document::state() const
{
    return m_contents->state;
}

std::shared_ptr<const World> Document::snapshot() const
{
    return std::make_shared<World>(*m_contents->world, std::make_shared<WorkingFiles>(files()));
}

const WorkingFiles& Document::files() const
{
    return *m_contents->files;
}

Result<QByteArray> Document::bytes(const QString& path) const
{
    return files().read(path);
}

Result<QString> Document::text(const QString& path) const
{
    const Result<QByteArray> content = bytes(path);
    if (!content)
        return content.failure();
    const Result<TextFile> file = decodeText(*content);
    if (!file)
        return file.failure();
    return file->text;
}

QStringList Document::unsavedPaths() const
{
    return files().unsaved().keys();
}

bool Document::isModified() const
{
    return !files().unsaved().isEmpty();
}

bool Document::isBusy() const
{
    return m_contents->isSaving || m_contents->hasPendingStep();
}

QUndoStack& Document::undoStack()
{
    return *m_contents->undoStack;
}

Status Document::save(const WorkRunner& run)
{
    const QScopedValueRollback saving(m_contents->isSaving, true);
    const WorkingFiles toWrite = files();
    SaveOutcome outcome;
    const auto work = [&](const Progress& progress) {
        emit aboutToWrite(toWrite.unsaved());
        outcome = writeChanges(toWrite, progress);
    };
    if (run)
        run(work);
    else
        work({});

    for (const QString& path : std::as_const(outcome.written))
        m_contents->files->setSaved(path, toWrite.content(path));
    // Typing after a save is a new step, so that undo can return to what was saved.
    undoStack().setClean();
    emit savedFilesChanged();
    m_contents->announceModified();
    return outcome.failures.isEmpty() ? Status() : Failure{outcome.failures.join(u'\n')};
}

QStringList Document::clashesWith(const FileContents& onDisk) const
{
    QStringList clashes;
    for (const auto& [path, content] : onDisk.asKeyValueRange()) {
        if (files().unsaved().contains(path) && files().content(path) != content)
            clashes.append(path);
    }
    return clashes;
}

void Document::reload(const FileContents& onDisk, Clash clash)
{
    FileContents steps;
    FileContents beyondUndo;
    for (const auto& [path, content] : onDisk.asKeyValueRange()) {
        const bool isMine = files().unsaved().contains(path);
        const bool couldBeSaved = !files().exists(path) || isMine || files().read(path);
        if (!isMine || clash == Clash::TakeTheirs)
            (couldBeSaved ? steps : beyondUndo).insert(path, content);
        m_contents->files->setSaved(path, content);
    }
    PendingStep step{onDisk.size() == 1 ? tr("Reload %1").arg(onDisk.firstKey())
                                        : tr("Reload %1 files").arg(onDisk.size())};
    m_contents->apply(beyondUndo);
    m_contents->record(step, steps);
    m_contents->commit(step);
    emit savedFilesChanged();
    m_contents->announceModified();
}

void Document::markAllUnsaved()
{
    FileContents lost;
    for (const QString& path : files().saved()->list()) {
        if (files().exists(path) && !files().unsaved().contains(path) && !files().read(path))
            lost.insert(path, {});
        m_contents->files->setSaved(path, {});
    }
    m_contents->apply(lost);
    emit savedFilesChanged();
    m_contents->announceModified();
}

} // namespace ws
