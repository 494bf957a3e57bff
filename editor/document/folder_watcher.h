#pragma once

#include "editor/document/background_job.h"
#include "editor/document/document.h"

#include <QTimer>

namespace ws {

/// Notices what other programs do to a world's folder. It compares the files' sizes and times now and then,
/// because the system's notices miss edits in place, or subfolders, or are lost after a rename.
class FolderWatcher : public QObject {
    Q_OBJECT

public:
    explicit FolderWatcher(const Document& document, QObject* parent = nullptr);

    /// Looks without waiting for its next turn.
    void lookSoon();

signals:
    /// Comes again at each look until Document::reload() has taken them up.
    void changedOutside(const ws::FileContents& onDisk);
    /// The folder, or every sheet in it, is gone.
    void folderLost();

private:
    class Scanner;
    void look();

    const Document& m_document;
    std::shared_ptr<Scanner> m_scanner;
    QTimer m_nextLook;
    BackgroundJob m_job;
};

} // namespace ws
