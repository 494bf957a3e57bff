#include "editor/playtest/file_feed.h"

namespace ws {

void FileFeed::markChanged(const QStringList& paths)
{
    for (const QString& path : paths)
        m_changed.insert(path);
}

link::Files FileFeed::takeChanges(const WorkingFiles& files)
{
    link::Files changes;
    for (const QString& path : std::exchange(m_changed, {})) {
        const FileContent content = files.content(path);
        if (auto patch = content.layer() ? patchFor(files, path, *content.layer()) : std::nullopt)
            changes.patches.append(std::move(*patch));
        else if (const Result<QByteArray> bytes = content.exists() ? content.bytes() : Failure())
            changes.written.insert(path, *bytes);
        else
            changes.removed.append(path);
        m_sent.insert(path, content);
    }
    return changes;
}

std::optional<link::LayerPatch> FileFeed::patchFor(const WorkingFiles& files, const QString& path,
                                                   const LayerFile& layer) const
{
    // Until it has been sent, the player has what the folder holds.
    const FileContent held = m_sent.value(path, files.unsaved().value(path).before);
    const LayerFile* old = held.layer();
    if (!old || old->cells.size() != layer.cells.size() || old->form.zeroIsEmpty != layer.form.zeroIsEmpty)
        return {};
    link::LayerPatch patch{.path = path, .isLowest = !layer.form.zeroIsEmpty};
    for (const QRect& area : layer.cells.differences(old->cells)) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            link::LayerPatch::Row row{{area.left(), y}, QList<Cell>(area.width())};
            layer.cells.readRow(row.start, {row.cells.data(), size_t(row.cells.size())});
            patch.rows.append(std::move(row));
        }
    }
    return patch;
}

} // namespace ws
