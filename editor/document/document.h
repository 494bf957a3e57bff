#pragma once

#include "core/sheet/sheet_edit.h"
#include "core/state/state.h"

#include <QObject>
#include <QUndoStack>

namespace ws {

/// What an edit, an undo or a reload touched.
struct DocumentChange {
    QStringList paths;
    QSet<Id> objects;
    bool filesAddedOrRemoved = false;
};

/// An open world: its files with their unsaved changes, and one undo history. The files' contents are
/// the only truth; world() follows them.
class Document : public QObject {
    Q_OBJECT

public:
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
    /// Writes only the files that changed. After a failure every change is still here.
    Status save();

    QUndoStack& undoStack();

signals:
    void changed(const ws::DocumentChange& change);
    void modifiedChanged(bool modified);

private:
    friend class Edit;
    class Contents;
    explicit Document(std::unique_ptr<Contents> contents);
    std::unique_ptr<Contents> m_contents;
};

} // namespace ws
