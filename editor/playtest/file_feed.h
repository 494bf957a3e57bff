#pragma once

#include "core/link/messages.h"
#include "editor/document/working_files.h"

namespace ws {

/// Works out what a player that started from the world's folder needs in order to have the editor's files.
class FileFeed {
public:
    void markChanged(const QStringList& paths);
    bool hasChanges() const { return !m_changed.isEmpty(); }
    link::Files takeChanges(const WorkingFiles& files);

private:
    std::optional<link::LayerPatch> patchFor(const WorkingFiles& files, const QString& path,
                                             const LayerFile& layer) const;

    QSet<QString> m_changed;
    QHash<QString, FileContent> m_sent;
};

} // namespace ws
