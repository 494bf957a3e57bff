#pragma once

#include "editor/document/edit.h"

/// What the inspector shows and does, without its widgets.
namespace ws {

struct FormRow {
    QString name;
    const PropertyInfo* info = nullptr; ///< Null for an author's own property.
    bool operator==(const FormRow&) const = default;
};

struct FormGroup {
    QString title;
    QList<FormRow> rows;
    bool startsOpen = true;
    /// The prefix, such as `exit.`, of the rows that can be added here; empty for an author's own.
    std::optional<QString> grows;
};

/// The properties that all of `ids` have, and `wanted` ones that none states yet.
QList<FormGroup> formFor(const Definition& definition, const QStringList& ids, const QStringList& wanted);

struct FormValue {
    std::optional<QString> value; ///< Nothing if the objects differ.
    bool isOwn = false;           ///< Whether any of them states it itself.
    Id inheritedFrom;             ///< Empty for an own value or a default.
};
FormValue formValue(const Definition& definition, const QStringList& ids, const QString& name);

/// Gives each object the value; an empty one removes the property, unless that would let a base's show.
/// Returns their ids, which a first name may change.
Result<QStringList> setFormValue(Edit& edit, const QStringList& ids, const QString& name,
                                 const QString& value);

} // namespace ws
