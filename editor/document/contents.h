#pragma once

#include "editor/document/document.h"

namespace ws {

/// The changes of an Edit that are not yet a step of undo.
struct PendingStep {
    QString label;
    QString mergeKey;
    FileChanges changes;
};

/// The inside of a Document, which it shares with Edit. Every change of a file goes through apply().
class Document::Contents {
public:
    Contents(std::shared_ptr<WorkingFiles> workingFiles, std::shared_ptr<World> loaded);

    /// Only one step is ever pending, which keeps the history in order: an earlier one is committed first.
    void record(PendingStep& step, const FileContents& contents);
    void commit(PendingStep& step);
    void takeBack(PendingStep& step);
    bool hasPendingStep() const { return m_pending != nullptr; }

    /// Adds what it replaced to `log`, if there is one, before anyone hears of the change.
    void apply(const FileContents& contents, FileChanges* log = nullptr);
    void announceModified();

    Document* document = nullptr;
    std::shared_ptr<WorkingFiles> files;
    std::shared_ptr<World> world;
    State state;
    QUndoStack* undoStack = nullptr;
    bool isSaving = false;

private:
    class Step;
    FileContent comparableContent(const QString& path, const FileContent& like) const;

    PendingStep* m_pending = nullptr;
    bool m_wasModified = false;
};

} // namespace ws
