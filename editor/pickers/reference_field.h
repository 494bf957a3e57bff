#pragma once

#include "editor/pickers/line_field.h"
#include "editor/pickers/object_search.h"

namespace ws {

class Workbench;

/// An object's id, completed from ids and names, with a button that goes to the object.
class ReferenceField : public LineField {
    Q_OBJECT

public:
    /// `extraWords`, such as `self` and `noun`, are offered before the objects.
    explicit ReferenceField(Workbench& workbench, const ObjectFilter& filter = {},
                            const QStringList& extraWords = {}, QWidget* parent = nullptr);

    /// For a field in which a word need not name an object, so that part of a name stays as it is.
    void setTakesAnyWord(bool takes) { m_takesAnyWord = takes; }

protected:
    /// An object's whole name means its id, and so does a part that fits nothing else.
    QString meaningOf(const QString& typed) const override;
    QVariant lookOf(const QString& suggestion, int role) const override;

private:
    Workbench& m_workbench;
    const Definition& m_definition;
    ObjectFilter m_filter;
    QStringList m_extraWords;
    std::optional<ObjectSearch> m_search;
    bool m_takesAnyWord = false;
};

/// "PLACE [X Y]", with a button to click the tile on a map. That needs the window, so a dialog that
/// holds this field should not be modal.
class SpotField : public ReferenceField {
    Q_OBJECT

public:
    explicit SpotField(Workbench& workbench, const ObjectFilter& filter = placesOnly(),
                       const QStringList& extraWords = {}, QWidget* parent = nullptr);
};

} // namespace ws
