#pragma once

#include "editor/document/document.h"

namespace ws {

/// A second world that follows a document, for repeated work on another thread. Unlike a new snapshot each
/// time, keeping it up costs the document's thread only what changed.
class WorldMirror : public QObject {
public:
    explicit WorldMirror(Document& document);

    /// Notes the document as it is now. The result, called on the other thread, gives that world. Each
    /// must be called, and its world be finished with, before the next.
    using Update = std::function<std::shared_ptr<const World>()>;
    Update update();

private:
    Document& m_document;
    std::shared_ptr<WorkingFiles> m_files;
    std::shared_ptr<World> m_world;
    QSet<QString> m_changedPaths;
};

} // namespace ws
