#pragma once

#include "editor/authoring/tiled/importing.h"

namespace ws::tiled {

/// A sheet before it is written. Tiled's custom properties may have names that mean something else here.
struct Draft {
    Id id;
    QString folder;      ///< Within the place's.
    PropertyList own;    ///< What the importer sets. Its first is `base`.
    PropertyList custom; ///< What the map's author set.
};

/// Those of an element, with the members of a class as NAME.MEMBER. Later elements override earlier ones.
/// `objectIds` turns a reference to one of Tiled's objects into its id.
PropertyList customProperties(Importing& importing, std::initializer_list<const Element*> elements,
                              const QHash<int, Id>& objectIds);

/// Writes the sheets. A custom property that `check` would call an error gets `tiled-` before its name, and
/// an object that cannot be of the base that its class names becomes scenery.
void addDrafts(Importing& importing, std::vector<Draft> drafts);

} // namespace ws::tiled
