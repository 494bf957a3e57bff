#pragma once

#include "core/sheet/sheet_edit.h"
#include "editor/authoring/create/imported.h"
#include "editor/authoring/tiled/element.h"
#include "editor/authoring/tiled/tiled_import.h"

namespace ws::tiled {

/// What the parts of one import share: where they read, and what they have made so far.
class Importing {
public:
    Importing(const World& into, ReadFile read, const Id& place);

    const World& world() const { return m_into; }
    const Id& place() const { return m_result.firstPlace; }
    Imported& result() { return m_result; }

    /// `name` as the file at `from` means it.
    static QString resolve(const QString& from, const QString& name);
    /// Failures name the file.
    Result<Element> readElement(const QString& path, const QString& rootName) const;
    Result<QByteArray> readBytes(const QString& path) const { return m_read(path); }

    Id newId(const QString& name) { return m_names.newId(name); }
    /// Adds a file with a name like that in the place's folder, and returns its name there.
    QString addFile(const QString& name, const QString& extension, const QByteArray& bytes,
                    const QString& subfolder = {});
    QString pathOf(const QString& file) const { return m_folder + u'/' + file; }
    /// The same warning is given once.
    void warn(const QString& warning);

private:
    const World& m_into;
    ReadFile m_read;
    ImportNames m_names;
    QString m_folder;
    Imported m_result;
    QSet<QString> m_warned;
};

/// With the file's name, and the line if it is known, before its message.
Failure failureIn(const QString& path, const Failure& failure);
/// Whether a property has one of the names that games commonly give to what blocks the way.
bool meansSolid(const Element& property);

} // namespace ws::tiled
