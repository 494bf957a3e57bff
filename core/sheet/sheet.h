#pragma once

#include "core/files/diagnostic.h"

namespace ws {

struct Property {
    QString name;  ///< Folded.
    QString value; ///< Continuation lines are joined with LF, less their common indentation.
    int line = 0;
    int valueLine = 0; ///< The line on which the value's first line stands.
};

struct Sheet {
    Id id; ///< Or the id that it patches.
    bool isPatch = false;
    int line = 1;
    std::vector<Property> properties; ///< In file order, without `id` or `patch`; no name twice.

    const Property* find(QStringView name) const;
};

struct SheetFile {
    QString path;
    std::vector<Sheet> sheets;
    Diagnostics diagnostics;
};

/// Never fails: what is broken is left out and reported.
SheetFile parseSheets(const QString& path, QStringView text);

} // namespace ws
