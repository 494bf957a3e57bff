#pragma once

#include "core/files/diagnostic.h"

/// Where sheets and properties stand in a file's text. Reading and editing both start from this.
namespace ws {

struct PropertyLayout {
    QString name; ///< Folded.
    QString value;
    int line = 0;
    int valueLine = 0;
    qsizetype lineStart = 0;
    qsizetype nameStart = 0;
    qsizetype valueStart = 0; ///< Just after the colon.
    qsizetype valueEnd = 0;
    qsizetype end = 0;       ///< After the line end of its last line.
    bool sharesLine = false; ///< In a sheet that was pasted as one line.
    /// Comments between the value's lines that are no part of it.
    QList<QStringView> comments;
};

struct SheetLayout {
    std::vector<PropertyLayout> properties; ///< In file order, repeats too; never empty.
    int header = -1;                        ///< The index of its `id` or `patch`, if it has one.

    bool isPatch() const { return header >= 0 && properties[header].name == u"patch"; }
    /// Whether its id is one that a world's sheet may have.
    bool isSound() const;
};

struct FileLayout {
    std::vector<SheetLayout> sheets;
    std::vector<int> strayLines; ///< Those that are neither property, comment nor blank.
    int linePastLimit = 0;       ///< Where reading stopped, if the file has too many sheets or properties.
};

FileLayout scanSheets(QStringView text);
/// In columns.
int indentDepth(QStringView line);
/// Where the next `name:` starts in a sheet that was pasted as one line, or -1.
qsizetype nextPastedName(QStringView line);

} // namespace ws
