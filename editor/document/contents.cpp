#include "editor/document/contents.h"

namespace ws {
namespace {

FileContents sideOf(const FileChanges& changes, FileContent FileChange::* side)
{
    FileContents contents;
    for (const auto& [path, change] : changes.asKeyValueRange())
        contents.insert(contents.cend(), path, change.*side);
    return contents;
}

void addChange(FileChanges& changes, const QString& path, const FileChange& change)
{
    changes.insert(path, {changes.value(path, change).before, change.after});
}

void dropUnchanged(FileChanges& changes)
{
    changes.removeIf([](FileChanges::iterator change) { return change->before == change->after; });
}

} // namespace

class Document::Contents::Step : public QUndoCommand {
public:
    // A line break would split the label into the list's text and the menu's.
    Step(Contents& contents, const QString& label, QString mergeKey, FileChanges changes)
        : QUndoCommand(label.simplified()), m_contents(contents), m_mergeKey(std::move(mergeKey)),
          m_changes(std::move(changes))
    {
    }

    void undo() override { show(&FileChange::before); }
    void redo() override
    {
        if (!std::exchange(m_isAlreadyShown, false))
            show(&FileChange::after);
    }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = static_cast<const Step&>(*command);
        if (next.m_mergeKey != m_mergeKey)
            return false;
        for (const auto& [path, change] : next.m_changes.asKeyValueRange())
            addChange(m_changes, path, change);
        dropUnchanged(m_changes);
        setObsolete(m_changes.isEmpty());
        return true;
    }

private:
    void show(FileContent FileChange::* side)
    {
        if (m_contents.m_pending)
            m_contents.takeBack(*m_contents.m_pending);
        m_contents.apply(sideOf(m_changes, side));
    }

    Contents& m_contents;
    QString m_mergeKey;
    FileChanges m_changes;
    bool m_isAlreadyShown = true;
};

Document::Contents::Contents(std::shared_ptr<WorkingFiles> workingFiles, std::shared_ptr<World> loaded)
    : files(std::move(workingFiles)), world(std::move(loaded)), state(world)
{
}

void Document::Contents::record(PendingStep& step, const FileContents& contents)
{
    if (m_pending && m_pending != &step)
        commit(*m_pending);
    m_pending = &step;
    apply(contents, &step.changes);
}

void Document::Contents::commit(PendingStep& step)
{
    if (m_pending != &step)
        return;
    m_pending = nullptr;
    FileChanges changes = std::exchange(step.changes, {});
    dropUnchanged(changes);
    if (!changes.isEmpty())
        undoStack->push(new Step(*this, step.label, step.mergeKey, std::move(changes)));
}

void Document::Contents::takeBack(PendingStep& step)
{
    if (m_pending != &step)
        return;
    m_pending = nullptr;
    apply(sideOf(std::exchange(step.changes, {}), &FileChange::before));
}

FileContent Document::Contents::comparableContent(const QString& path, const FileContent& like) const
{
    const FileContent content = files->content(path);
    if (!content.exists() || content.layer() || content.image())
        return content;
    if (like.layer()) {
        if (const auto layer = world->assets().layer(path, !like.layer()->form.zeroIsEmpty))
            return content.decodedAs(**layer);
    } else if (like.image()) {
        if (const auto image = world->assets().image(path))
            return content.decodedAs(*image);
    }
    return content;
}

void Document::Contents::apply(const FileContents& contents, FileChanges* log)
{
    DocumentChange touched;
    QStringList toRead;
    for (const auto& [path, content] : contents.asKeyValueRange()) {
        const FileChange change{comparableContent(path, content), content};
        if (change.before == content)
            continue;
        files->change(path, change);
        if (log)
            addChange(*log, path, change);
        touched.paths.append(path);
        touched.filesAddedOrRemoved |= change.before.exists() != content.exists();
        const bool staysDecoded =
            (change.before.layer() && content.layer()) || (change.before.image() && content.image());
        if (!staysDecoded)
            toRead.append(path);
    }
    if (touched.paths.isEmpty())
        return;

    if (!toRead.isEmpty())
        touched.objects = world->refresh(toRead);
    for (const QString& path : std::as_const(touched.paths)) {
        const FileContent content = contents.value(path);
        if (content.layer())
            world->assets().setLayer(path, *content.layer());
        else if (content.image())
            world->assets().setImage(path, *content.image());
    }
    emit document->changed(touched);
    announceModified();
}

void Document::Contents::announceModified()
{
    const bool modified = document->isModified();
    if (std::exchange(m_wasModified, modified) != modified)
        emit document->modifiedChanged(modified);
}

} // namespace ws
