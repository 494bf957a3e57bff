#pragma once

#include "editor/document/background_job.h"
#include "editor/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>
#include <mutex>

namespace ws {

/// Unsaved changes that an editor left behind when it was killed.
struct AbandonedWork {
    QString file;
    QDateTime time;
    FileContents changes;     ///< Only those that the folder lacks.
    QStringList changedSince; ///< Those whose file in the folder is no longer the one that was edited.
};

/// Keeps a copy of a document's unsaved changes in the user's data folder, a few seconds old at most. Each
/// editor has a copy and a lock of its own, so none waits for another, living or dead.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document, QObject* parent = nullptr);
    /// Removes the copy: the window has closed, so its changes were saved or given up.
    ~Recovery() override;

    bool isOpenElsewhere() const;
    /// The latest that this world has. It stays until it is restored or discarded.
    std::optional<AbandonedWork> findAbandoned() const;
    /// As one step of undo.
    void restore(const AbandonedWork& work);
    void discard(const AbandonedWork& work) const;

signals:
    /// Once, until a copy succeeds again.
    void failed(const QString& reason);

private:
    void schedule();
    void copyInBackground();
    Status write(const FileChanges& unsaved, int serial);

    Document& m_document;
    QString m_folder;
    QString m_file;
    QLockFile m_lock;
    QTimer m_due;
    bool m_hasFailed = false;
    std::atomic<int> m_serial = 0;
    std::mutex m_writing;
    int m_writtenSerial = 0;
    std::unique_ptr<BackgroundJob> m_job = std::make_unique<BackgroundJob>();
};

/// Where the recovery copies of the world in that folder are kept.
QString recoveryFolderOf(const QString& worldFolder);

} // namespace ws
