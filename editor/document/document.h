#pragma once

#include "core/sheet/sheet_edit.h"
#include "core/state/state.h"
#include "editor/document/working_files.h"

#include <QObject>
#include <QUndoStack>

namespace ws {

/// What an edit, an undo or a reload touched.
struct DocumentChange {
    QStringList paths;
    QSet<Id> objects;
    bool filesAddedOrRemoved = false;
};

/// Carries out long work and returns when it is done, perhaps on another thread behind a progress bar.
using WorkRunner = std::function<void(const std::function<void(const Progress&)>& work)>;

/// An open world: its files with their unsaved changes, and one undo history. The files' contents are
/// the only truth; world() follows them.
class Document : public QObject {
    Q_OBJECT

public:
    /// May be called on any thread; the document then belongs to the application's.
    static Result<std::unique_ptr<Document>> open(const QString& folder, const Progress& progress = {});
    ~Document() override;

    QString folder() const;
    /// Always the same object, refreshed in place.
    std::shared_ptr<const World> world() const;
    const Definition& definition() const { return world()->definition(); }
    /// The world with nothing played, for drawing and asking.
    const State& state() const;
    /// A copy with the unsaved changes, for another thread.
    std::shared_ptr<const World> snapshot() const;

    /// A file as it would be saved now.
    Result<QByteArray> bytes(const QString& path) const;
    Result<QString> text(const QString& path) const;
    /// Files that differ from the folder's, removed ones too.
    QStringList unsavedPaths() const;
    bool isModified() const;
    /// Writes only the files that changed. After a failure, which has a line for each file, every change
    /// is still here.
    Status save(const WorkRunner& run = {});
    const WorkingFiles& files() const;

    /// Those of the folder's new contents that would replace unsaved changes.
    QStringList clashesWith(const FileContents& onDisk) const;
    enum class Clash { KeepMine, TakeTheirs };
    /// Takes up what another program wrote, as a step of undo.
    void reload(const FileContents& onDisk, Clash clash);
    /// The folder is gone: all that has been read from it becomes unsaved, so that saving brings it back.
    void markAllUnsaved();
    /// Whether a drag or a save is under way.
    bool isBusy() const;

    QUndoStack& undoStack();

signals:
    void changed(const ws::DocumentChange& change);
    void modifiedChanged(bool modified);
    /// From the thread that writes, before the first file.
    void aboutToWrite(const ws::FileChanges& unsaved);
    /// unsavedPaths() may have changed though no content has.
    void savedFilesChanged();

private:
    friend class Edit;
    class Contents;
    explicit Document(std::unique_ptr<Contents> contents);
    std::unique_ptr<Contents> m_contents;
};

} // namespace ws
