#pragma once

#include "editor/document/document.h"
#include "editor/document/free_names.h"

namespace ws {

/// One step of undo, made of any number of changes. Each shows in the document at once, so an Edit can
/// live as long as a drag. Unless it is committed, its end takes everything back without trace.
class Edit {
public:
    /// Successive edits with the same `mergeKey`, such as typing in one field, become one step.
    Edit(Document& document, const QString& label, const QString& mergeKey = {});
    ~Edit();
    Q_DISABLE_COPY_MOVE(Edit)

    Document& document() const;

    /// Splices the object's own sheet, or the patch that sets the property. An implied object gets a file.
    void setProperty(const Id& id, const QString& name, const QString& value);
    void removeProperty(const Id& id, const QString& name);
    /// Writes `location`, `x` and `y`, and `relation` unless it is the default.
    void setPlacement(const Id& id, const Placement& placement);
    /// Makes FOLDER/ID.oi with a free id like `wantedId`, and returns that id.
    Id addObject(const QString& folder, const QString& wantedId, const PropertyList& properties);
    /// Removes their sheets and patches, and any file that this leaves empty.
    void removeObjects(const QStringList& ids);

    /// In the file's own encoding.
    void setText(const QString& path, const QString& text);
    void setBytes(const QString& path, const QByteArray& bytes);
    void removeFile(const QString& path);
    /// Cheap enough for every dab: the layer is encoded only when its bytes are wanted.
    void setLayer(const QString& path, const LayerFile& layer);
    void setImage(const QString& path, const QImage& image);
    /// Many files at once, which the document takes up as one change.
    void setFiles(const FileContents& files);

    /// Adds no step if nothing differs.
    void commit();

private:
    using PropertyChanges = QList<std::pair<QString, std::optional<QString>>>;
    void changeProperties(const Id& id, const PropertyChanges& changes);

    class Changes;
    std::unique_ptr<Changes> m_changes;
};

/// The content that Edit::setText() gives a file: `text` in the encoding that it has now.
FileContent textContent(const Document& document, const QString& path, const QString& text);

} // namespace ws
