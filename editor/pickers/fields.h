#pragma once

#include "core/world/schema.h"
#include "editor/pickers/value_field.h"

namespace ws {

class Workbench;

/// The field that suits a property of `owner`: a check box, a list, a picker or text. A null `info` stands
/// for an author's own property.
ValueField* makeField(Workbench& workbench, const Id& owner, const QString& name, const PropertyInfo* info);

/// Of verbs or relations.
template <class Info>
QStringList idsOf(const std::vector<Info>& words)
{
    QStringList ids;
    for (const Info& word : words)
        ids.append(word.id);
    return ids;
}

} // namespace ws
