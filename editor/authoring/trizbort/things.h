#pragma once

#include "core/sheet/sheet_edit.h"

namespace ws::trizbort {

/// One entry of a room's list of objects, such as "  chest [c]".
struct Thing {
    QString name;
    int indent = 0;
    QString base;
    PropertyList properties;
    bool isWorn = false;
    bool isPart = false;
    bool isNote = false; ///< Wholly in round brackets, as mappers write hints.
};

/// Its name is empty if the entry is blank.
Thing readThing(const QString& entry);

} // namespace ws::trizbort
